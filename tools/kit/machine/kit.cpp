#include "machine/kit.hpp"

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr Pin display_select{0, 6};
constexpr Pin display_clock{0, 7};
constexpr Pin display_data{0, 9};
constexpr Pin backlight{4, 28};
constexpr Pin display_held_high{4, 29};
constexpr Word ssp1_function = 2;

constexpr Time shortest_display_bit = 100ns;

}  // namespace

Kit::Kit(Image image)
    : bus_(system_, {{"SSP1", 0x4003'0000, 10, &ssp_},
                     {"GPIO", 0x2009'C000, 15, &pins_},
                     {"the pin connect block", 0x4002'C000, 15, &pins_},
                     {"UART0", 0x4000'C000, 3, &uart_},
                     {"system control", 0x400F'C000, std::nullopt, &system_},
                     {"SysTick", 0xE000'E000, std::nullopt, &systick_}}),
      cpu_(std::move(image), bus_, clock_) {}

void Kit::run_for(Time span) {
  const Time end = clock_.now + span;
  while (clock_.now < end) {
    // No slice is long, since the image may start its timer in the middle of one.
    cpu_.run_until(std::min({end, systick_.due_at(), clock_.now + 2ms}));
    if (uart_.is_busy()) last_busy_ = clock_.now;
    if (systick_.take_interrupt()) cpu_.interrupt(SysTick::exception);
  }
}

void Kit::run_until_quiet(Time quiet) {
  const Time start = clock_.now;
  for (last_busy_ = start; clock_.now < last_busy_ + quiet;) {
    if (last_busy_ > start + 10s) throw Fault("the image never comes to rest");
    run_for(last_busy_ + quiet - clock_.now);
  }
}

void Kit::tap(unsigned code) {
  set_key(code, true);
  run_for(40ms);
  set_key(code, false);
  run_for(40ms);
}

Picture Kit::picture() const {
  return pins_.drives_high(backlight) ? display_.picture() : Picture{};
}

void Kit::on_outputs_changed() {
  keypad_.follow(pins_);

  const bool listens = pins_.drives_low(display_select) && pins_.drives_high(display_held_high) &&
                       pins_.function(display_clock) == ssp1_function &&
                       pins_.function(display_data) == ssp1_function;
  if (display_listens_ && !listens && ssp_.is_busy()) {
    throw Fault("the display is deselected in the middle of a frame");
  }
  display_listens_ = listens;
}

void Kit::on_frame(Word frame) {
  last_busy_ = clock_.now;
  if (!display_listens_) return;
  if (ssp_.frame_bits() != 9 || !ssp_.is_spi_mode_0()) {
    throw Fault("the display needs frames of nine bits in SPI mode 0");
  }
  if (ssp_.bit_time() < shortest_display_bit) throw Fault("the display's clock is over 10 MHz");
  display_.receive(frame);
}

}  // namespace noughts::kit
