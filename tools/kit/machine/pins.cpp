#include "machine/pins.hpp"

namespace noughts::kit {
namespace {

constexpr Word pinsel0 = 0x4002'C000;

constexpr Word first_port = 0x2009'C000;
constexpr Word port_size = 0x20;
constexpr Word fiodir = 0x00;
constexpr Word fiopin = 0x14;
constexpr Word fioset = 0x18;
constexpr Word fioclr = 0x1C;

}  // namespace

Word Pins::read(Word address) {
  if (const Word* function = function_register(address)) return *function;
  const unsigned number = port_at(address);
  const Port& port = ports_[number];
  switch (address % port_size) {
    case fiodir: return port.outputs;
    case fiopin:
      return (port.outputs & port.levels) | ~(port.outputs | wiring_->pulled_low(number));
    default: unknown_register(address);
  }
}

void Pins::write(Word address, Word value) {
  if (Word* function = function_register(address)) {
    *function = value;
  } else {
    Port& port = ports_[port_at(address)];
    switch (address % port_size) {
      case fiodir: port.outputs = value; break;
      case fiopin: port.levels = value; break;
      case fioset: port.levels |= value; break;
      case fioclr: port.levels &= ~value; break;
      default: unknown_register(address);
    }
  }
  wiring_->on_outputs_changed();
}

Word* Pins::function_register(Word address) {
  const Word index = (address - pinsel0) / 4;
  return index < functions_.size() ? &functions_[index] : nullptr;
}

unsigned Pins::port_at(Word address) const {
  const Word number = (address - first_port) / port_size;
  if (number >= ports_.size()) unknown_register(address);
  return number;
}

}  // namespace noughts::kit
