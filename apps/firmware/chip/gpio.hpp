#pragma once

#include <cstdint>

namespace noughts::firmware {

/// P0.7 is {0, 7}.
struct Pin {
  std::uint8_t port;
  std::uint8_t number;
};

/// A pin, and which of its functions 1 to 3 joins it to a peripheral.
struct PeripheralPin {
  Pin pin;
  std::uint8_t function;
};

enum class Level : std::uint8_t { low, high };

/// From reset every pin is an input with a pull-up, until one of these two changes it.
void make_output(Pin pin, Level level);
void connect(PeripheralPin pin);

/// Touches no other pin, so an interrupt may drive the same port.
void drive(Pin pin, Level level);
Level level_of(Pin pin);

/// Gives the logic behind a pin about 0.3 microseconds to follow it.
void let_settle();

}  // namespace noughts::firmware
