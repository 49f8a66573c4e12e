#include "machine/bus.hpp"

namespace noughts::kit {

Peripheral& Bus::peripheral_at(Word address, unsigned size) const {
  constexpr Word slot_size = 0x4000;
  if (size != 4) throw Fault("an access to {:#010x} is narrower than a word", address);
  for (const Slot& slot : slots_) {
    if (address - slot.base >= slot_size) continue;
    if (slot.power_bit && !system_->is_powered(*slot.power_bit)) {
      throw Fault("{} has no power, at {:#010x}", slot.name, address);
    }
    return *slot.peripheral;
  }
  unknown_register(address);
}

}  // namespace noughts::kit
