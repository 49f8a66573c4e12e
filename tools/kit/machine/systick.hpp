#pragma once

#include "machine/clock.hpp"
#include "machine/peripheral.hpp"

namespace noughts::kit {

/// The core's timer, as a source of interrupts. Unicorn has none of its own.
class SysTick : public Peripheral {
 public:
  static constexpr int exception = 15;

  explicit SysTick(const Clock& clock) : clock_(&clock) {}

  Word read(Word address) override;
  void write(Word address, Word value) override;

  /// `Time::max()` while it is off.
  Time due_at() const { return due_at_; }
  /// Whether its interrupt is due. As on the chip, several that were missed count as one.
  bool take_interrupt();

 private:
  Time period() const { return clock_->cycle * (reload_ + 1); }

  const Clock* clock_;
  Word reload_ = 0;
  Time due_at_ = Time::max();
};

}  // namespace noughts::kit
