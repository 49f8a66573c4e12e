#include "machine/display.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr std::uint8_t swreset = 0x01;
constexpr std::uint8_t slpout = 0x11;
constexpr std::uint8_t dispoff = 0x28;
constexpr std::uint8_t dispon = 0x29;
constexpr std::uint8_t caset = 0x2A;
constexpr std::uint8_t paset = 0x2B;
constexpr std::uint8_t ramwr = 0x2C;
constexpr std::uint8_t madctl = 0x36;
constexpr std::uint8_t pixset = 0x3A;
constexpr std::uint8_t disctrl = 0xB6;

struct Syntax {
  std::uint8_t command;
  std::size_t parameters;
  std::size_t optional = 0;
};

constexpr auto known_commands = std::to_array<Syntax>({
    {swreset, 0}, {slpout, 0}, {dispoff, 0}, {dispon, 0},     {caset, 4}, {paset, 4}, {ramwr, 0},
    {madctl, 1},  {pixset, 1}, {0x26, 1},    {disctrl, 2, 2}, {0xB1, 2},  {0xC0, 1},  {0xC1, 1},
    {0xC5, 2},    {0xC7, 1},   {0xCB, 5},    {0xCF, 3},       {0xE0, 15}, {0xE1, 15}, {0xE8, 3},
    {0xEA, 2},    {0xED, 4},   {0xF2, 1},    {0xF6, 3},       {0xF7, 1},
});

constexpr Time command_pause = 5ms;
constexpr Time pause_before_waking = 120ms;

// Bits of MADCTL, then of DISCTRL's second parameter.
constexpr unsigned mirror_rows = 7;
constexpr unsigned mirror_columns = 6;
constexpr unsigned exchange = 5;
constexpr unsigned blue_first = 3;
constexpr unsigned reverse_gates = 6;
constexpr unsigned reverse_sources = 5;

std::uint16_t with_red_and_blue_swapped(std::uint16_t pixel) {
  return static_cast<std::uint16_t>((pixel << 11) | (pixel & 0x07E0) | (pixel >> 11));
}

}  // namespace

Display::Display(const Clock& clock) : clock_(&clock), deaf_until_(command_pause) {
  // Like the real memory it starts as noise, so a pixel that is never drawn shows.
  for (Word noise = 1; std::uint16_t& pixel : glass_.pixels) {
    noise *= 0x9E37'79B1;
    pixel = static_cast<std::uint16_t>(noise >> 16U);
  }
}

void Display::receive(Word frame) {
  const auto byte = static_cast<std::uint8_t>(frame);
  if (bits(frame, 8) == 0) {
    begin(byte);
  } else if (command_ != ramwr) {
    take(byte);
  } else if (high_byte_) {
    put(static_cast<std::uint16_t>((*high_byte_ << 8U) | byte));
    high_byte_.reset();
  } else {
    high_byte_ = byte;
  }
}

Picture Display::picture() const { return settings_.awake && settings_.on ? glass_ : Picture{}; }

void Display::begin(std::uint8_t command) {
  if (parameters_.size() < fewest_parameters_ || high_byte_) {
    throw Fault("display command {:#04x} is cut short", command_);
  }
  if (clock_->now < deaf_until_ || (command == slpout && clock_->now < may_wake_at_)) {
    throw Fault("display command {:#04x} comes too soon", command);
  }
  const auto* syntax = std::ranges::find(known_commands, command, &Syntax::command);
  if (syntax == known_commands.end()) throw Fault("unknown display command {:#04x}", command);

  command_ = command;
  fewest_parameters_ = syntax->parameters;
  most_parameters_ = syntax->parameters + syntax->optional;
  parameters_.clear();
  if (fewest_parameters_ == 0) carry_out();
}

void Display::take(std::uint8_t parameter) {
  if (parameters_.size() == most_parameters_) {
    throw Fault("display command {:#04x} has too many parameters", command_);
  }
  parameters_.push_back(parameter);
  if (parameters_.size() == fewest_parameters_) carry_out();
}

void Display::carry_out() {
  const auto range = [&] {
    return Range{(parameters_[0] << 8) | parameters_[1], (parameters_[2] << 8) | parameters_[3]};
  };
  switch (command_) {
    case swreset:
      settings_ = {};
      deaf_until_ = clock_->now + command_pause;
      may_wake_at_ = clock_->now + pause_before_waking;
      break;
    case slpout:
      settings_.awake = true;
      deaf_until_ = clock_->now + command_pause;
      break;
    case dispoff: settings_.on = false; break;
    case dispon: settings_.on = true; break;
    case caset: settings_.columns = range(); break;
    case paset: settings_.pages = range(); break;
    case ramwr: begin_pixels(); break;
    case madctl: settings_.memory_access = parameters_[0]; break;
    case pixset: settings_.sixteen_bits = bits(parameters_[0], 0, 3) == 5; break;
    case disctrl: settings_.scan = parameters_[1]; break;
    default: break;
  }
}

void Display::begin_pixels() {
  if (!settings_.sixteen_bits) throw Fault("the display is not set to 16 bits a pixel");
  const bool landscape = bits(settings_.memory_access, exchange) != 0;
  const auto fits = [](Range range, int size) {
    return range.first <= range.last && range.last < size;
  };
  if (!fits(settings_.columns, landscape ? Picture::width : Picture::height) ||
      !fits(settings_.pages, landscape ? Picture::height : Picture::width)) {
    throw Fault("the display's window lies outside its memory");
  }
  column_ = settings_.columns.first;
  page_ = settings_.pages.first;
}

void Display::put(std::uint16_t pixel) {
  const Word access = settings_.memory_access;
  // The gates run along the glass's long side, and the sources along its short one.
  const auto [gate, source] =
      bits(access, exchange) != 0 ? std::pair(column_, page_) : std::pair(page_, column_);
  const bool gates_turned = bits(access, mirror_rows) != bits(settings_.scan, reverse_gates);
  const bool sources_turned = bits(access, mirror_columns) != bits(settings_.scan, reverse_sources);
  const std::size_t index = Picture::index(gates_turned ? gate : Picture::width - 1 - gate,
                                           sources_turned ? source : Picture::height - 1 - source);
  glass_.pixels[index] = bits(access, blue_first) != 0 ? with_red_and_blue_swapped(pixel) : pixel;
  ++writes_[index];

  if (++column_ <= settings_.columns.last) return;
  column_ = settings_.columns.first;
  if (++page_ > settings_.pages.last) page_ = settings_.pages.first;
}

}  // namespace noughts::kit
