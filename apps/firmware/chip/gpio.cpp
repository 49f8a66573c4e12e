#include "chip/gpio.hpp"

#include "chip/registers.hpp"

namespace noughts::firmware {

void make_output(Pin pin, Level level) {
  // The level comes first, or the pin would show the wrong one for a moment.
  drive(pin, level);
  gpio::fiodir(pin.port).change(bit(pin.number), bit(pin.number));
}

void connect(PeripheralPin pin) {
  const auto [port, number] = pin.pin;
  const unsigned shift = 2 * (number % 16U);
  pincon::pinsel((2U * port) + (number / 16U))
      .change(0b11U << shift, std::uint32_t{pin.function} << shift);
}

void drive(Pin pin, Level level) {
  (level == Level::high ? gpio::fioset(pin.port) : gpio::fioclr(pin.port)).write(bit(pin.number));
}

Level level_of(Pin pin) {
  return gpio::fiopin(pin.port).has(bit(pin.number)) ? Level::high : Level::low;
}

void let_settle() { asm volatile(".rept 30\n nop\n .endr"); }

}  // namespace noughts::firmware
