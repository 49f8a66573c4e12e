#pragma once

#include <chrono>
#include <cstdint>

namespace noughts::firmware {

using Milliseconds = std::chrono::duration<std::int32_t, std::milli>;

/// A reading of the timer. It wraps after 49 days, which the comparison allows for.
struct Instant {
  std::uint32_t ticks = 0;

  constexpr Instant operator+(Milliseconds span) const {
    return {ticks + static_cast<std::uint32_t>(span.count())};
  }
  constexpr bool has_reached(Instant other) const {
    return static_cast<std::int32_t>(ticks - other.ticks) >= 0;
  }
};

/// From now on SysTick's interrupt calls `each_millisecond`. The core must be at full speed.
void start_timer(void (*each_millisecond)());

Instant now();

void sleep_until_interrupt();
/// For at least that long.
void sleep_for(Milliseconds span);

/// For the vector table.
void on_systick();

}  // namespace noughts::firmware
