#pragma once

#include <cstdint>

namespace noughts::firmware {

/// Turns samples of one contact into presses. It believes a change only once it has lasted.
class Debouncer {
 public:
  static constexpr std::uint8_t samples_to_believe = 5;

  /// True once for each press, however it bounces and however long it is held.
  constexpr bool is_new_press(bool closed) {
    if (closed == down_) {
      dissent_ = 0;
      return false;
    }
    if (++dissent_ < samples_to_believe) return false;
    dissent_ = 0;
    down_ = closed;
    return down_;
  }

 private:
  bool down_ = false;
  std::uint8_t dissent_ = 0;
};

}  // namespace noughts::firmware
