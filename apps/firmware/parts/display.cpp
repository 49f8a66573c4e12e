#include "parts/display.hpp"

#include <initializer_list>

#include "chip/ssp.hpp"
#include "chip/timer.hpp"
#include "parts/pins.hpp"

namespace noughts::firmware {
namespace {

enum class Command : std::uint8_t {
  software_reset = 0x01,
  sleep_out = 0x11,
  gamma_curve = 0x26,
  display_on = 0x29,
  column_range = 0x2A,
  row_range = 0x2B,
  memory_write = 0x2C,
  memory_access = 0x36,
  pixel_format = 0x3A,
  frame_rate = 0xB1,
  display_function = 0xB6,
  power_1 = 0xC0,
  power_2 = 0xC1,
  vcom_1 = 0xC5,
  vcom_2 = 0xC7,
  power_a = 0xCB,
  power_b = 0xCF,
  positive_gamma = 0xE0,
  negative_gamma = 0xE1,
  driver_timing_a = 0xE8,
  driver_timing_b = 0xEA,
  power_on_sequence = 0xED,
  three_gamma = 0xF2,
  pump_ratio = 0xF7,
};

/// The longest that the controller needs after power-on, a reset or waking.
constexpr Milliseconds recovery{120};

/// The ninth bit of a frame tells data from a command.
constexpr std::uint32_t data_flag = 0x100;

[[gnu::always_inline]] inline void send_word(std::uint16_t word) {
  send_frame(data_flag | (word >> 8U));
  send_frame(data_flag | (word & 0xFFU));
}

/// Selects the display for as long as it lives. A transfer that starts afresh cannot inherit a
/// slipped bit from the one before.
struct Transfer {
  Transfer() { drive(pins::display_select, Level::low); }
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer() {
    flush_ssp();
    drive(pins::display_select, Level::high);
  }
};

void send(Command command, std::initializer_list<std::uint8_t> parameters = {}) {
  const Transfer transfer;
  send_frame(static_cast<std::uint8_t>(command));
  for (const std::uint8_t parameter : parameters) send_frame(data_flag | parameter);
}

void send_range(Command command, int first, int last) {
  const Transfer transfer;
  send_frame(static_cast<std::uint8_t>(command));
  send_word(static_cast<std::uint16_t>(first));
  send_word(static_cast<std::uint16_t>(last));
}

/// Voltages, timing and gamma belong to the glass. These values are known to work on the kit's.
void tune_panel() {
  send(Command::power_b, {0x00, 0x83, 0x30});
  send(Command::power_on_sequence, {0x64, 0x03, 0x12, 0x81});
  send(Command::driver_timing_a, {0x85, 0x01, 0x79});
  send(Command::power_a, {0x39, 0x2C, 0x00, 0x34, 0x02});
  send(Command::pump_ratio, {0x20});
  send(Command::driver_timing_b, {0x00, 0x00});
  send(Command::power_1, {0x1D});
  send(Command::power_2, {0x11});
  send(Command::vcom_1, {0x33, 0x34});
  send(Command::vcom_2, {0xBE});
  send(Command::frame_rate, {0x00, 0x1B});
  send(Command::three_gamma, {0x00});
  send(Command::gamma_curve, {0x01});
  send(Command::positive_gamma,
       {0x0F, 0x23, 0x1F, 0x09, 0x0F, 0x08, 0x4B, 0xF2, 0x38, 0x09, 0x13, 0x03, 0x12, 0x07, 0x04});
  send(Command::negative_gamma,
       {0x00, 0x1D, 0x20, 0x02, 0x11, 0x07, 0x34, 0x81, 0x46, 0x06, 0x0E, 0x0C, 0x32, 0x38, 0x0F});
}

void choose_layout() {
  constexpr std::uint8_t sixteen_bits = 0x55;
  send(Command::pixel_format, {sixteen_bits});

  // These two go together: without the reversed source scan, this landscape is a mirror image.
  constexpr std::uint8_t landscape = 0xB0;
  constexpr std::uint8_t reversed_source_scan = 0x20;
  send(Command::memory_access, {landscape});
  send(Command::display_function, {0x0A, 0x82 | reversed_source_scan, 0x27});
}

}  // namespace

void start_display() {
  make_output(pins::backlight, Level::low);
  make_output(pins::display_held_high, Level::high);
  make_output(pins::display_select, Level::high);
  connect(pins::display_clock);
  connect(pins::display_answer);
  connect(pins::display_data);
  start_ssp();

  sleep_for(recovery);
  send(Command::software_reset);
  sleep_for(recovery);
  tune_panel();
  choose_layout();
  send(Command::sleep_out);
  sleep_for(recovery);
  send(Command::display_on);
}

void switch_backlight_on() { drive(pins::backlight, Level::high); }

void aim_display_at(Rect area) {
  send_range(Command::column_range, area.left, area.right() - 1);
  send_range(Command::row_range, area.top, area.bottom() - 1);
  send(Command::memory_write);
}

void send_pixels(std::span<const Colour> pixels) {
  const Transfer transfer;
  for (const Colour pixel : pixels) send_word(pixel.rgb565);
}

}  // namespace noughts::firmware
