#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "machine/system_control.hpp"

namespace noughts::kit {

/// Takes an access to the peripheral at its address, if that one has power.
class Bus {
 public:
  struct Slot {
    std::string_view name;
    Word base;
    std::optional<unsigned> power_bit;  ///< In PCONP; none if it is always on.
    Peripheral* peripheral;
  };

  Bus(const SystemControl& system, std::vector<Slot> slots)
      : system_(&system), slots_(std::move(slots)) {}

  /// `size` is in bytes. Only whole words are emulated.
  Peripheral& peripheral_at(Word address, unsigned size) const;

 private:
  const SystemControl* system_;
  std::vector<Slot> slots_;
};

}  // namespace noughts::kit
