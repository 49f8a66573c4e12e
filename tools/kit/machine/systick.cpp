#include "machine/systick.hpp"

namespace noughts::kit {
namespace {

constexpr Word stctrl = 0xE000'E010;
constexpr Word streload = 0xE000'E014;
constexpr Word stcurr = 0xE000'E018;

constexpr Word interrupts_from_core_clock = 0b111;

}  // namespace

Word SysTick::read(Word address) { unknown_register(address); }

void SysTick::write(Word address, Word value) {
  switch (address) {
    case streload: reload_ = bits(value, 0, 24); break;
    case stcurr:
      if (due_at_ != Time::max()) due_at_ = clock_->now + period();
      break;
    case stctrl:
      if (value != 0 && value != interrupts_from_core_clock) {
        throw Fault("SysTick's mode {:#x} is not emulated", value);
      }
      due_at_ = value == 0 ? Time::max() : clock_->now + period();
      break;
    default: unknown_register(address);
  }
}

bool SysTick::take_interrupt() {
  if (clock_->now < due_at_) return false;
  due_at_ += period() * (1 + ((clock_->now - due_at_) / period()));
  return true;
}

}  // namespace noughts::kit
