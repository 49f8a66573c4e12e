#pragma once

#include <bitset>

#include "machine/pins.hpp"

namespace noughts::kit {

/// The 4x4 keypad, with the latch before its rows and the buffer behind its columns.
class Keypad {
 public:
  /// `code` is 4 x row + column.
  void set_contact(unsigned code, bool closed) { closed_.set(code, closed); }

  void follow(const Pins& pins);
  Word pulled_low(unsigned port) const;

 private:
  std::bitset<16> closed_;
  std::bitset<4> low_rows_;
  bool latch_was_high_ = false;
  bool readable_ = false;
};

}  // namespace noughts::kit
