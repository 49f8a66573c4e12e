#pragma once

#include <cstdint>

#include "machine/fault.hpp"

namespace noughts::kit {

using Word = std::uint32_t;

/// `count` bits of `word`, from bit `lowest` up.
constexpr Word bits(Word word, unsigned lowest, unsigned count = 1) {
  return (word >> lowest) & ((1U << count) - 1);
}

/// A block of registers. The models share no header with the firmware, so a wrong address or bit
/// on either side shows as a fault.
class Peripheral {
 public:
  Peripheral() = default;
  Peripheral(const Peripheral&) = delete;
  Peripheral& operator=(const Peripheral&) = delete;
  virtual ~Peripheral() = default;

  virtual Word read(Word address) = 0;
  virtual void write(Word address, Word value) = 0;
};

[[noreturn]] inline void unknown_register(Word address) {
  throw Fault("unknown register {:#010x}", address);
}

}  // namespace noughts::kit
