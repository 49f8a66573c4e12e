#include "machine/keypad.hpp"

#include <array>

namespace noughts::kit {
namespace {

constexpr std::array<Pin, 4> rows{{{0, 5}, {0, 10}, {2, 12}, {2, 13}}};
constexpr std::array<Pin, 4> columns{{{3, 26}, {3, 25}, {0, 24}, {0, 23}}};
constexpr Pin latch{2, 11};

}  // namespace

void Keypad::follow(const Pins& pins) {
  const bool latch_is_high = pins.drives_high(latch);
  if (latch_is_high && !latch_was_high_) {
    for (std::size_t row = 0; row < rows.size(); ++row) low_rows_[row] = pins.drives_low(rows[row]);
  }
  latch_was_high_ = latch_is_high;

  readable_ = pins.drives_low({1, 21}) && pins.drives_low({0, 21}) && pins.drives_high({0, 19}) &&
              pins.drives_high({0, 20}) && pins.drives_high({0, 4});
}

Word Keypad::pulled_low(unsigned port) const {
  if (!readable_ || closed_.none()) return 0;
  Word low = 0;
  for (std::size_t code = 0; code < closed_.size(); ++code) {
    const Pin column = columns[code % 4];
    if (closed_[code] && low_rows_[code / 4] && column.port == port) low |= 1U << column.number;
  }
  return low;
}

}  // namespace noughts::kit
