#include "chip/timer.hpp"

#include <atomic>

#include "chip/clock.hpp"
#include "chip/registers.hpp"

namespace noughts::firmware {
namespace {

std::atomic<std::uint32_t> ticks = 0;
std::atomic<void (*)()> tick_listener = nullptr;

}  // namespace

void start_timer(void (*each_millisecond)()) {
  constexpr std::uint32_t enable = bit(0);
  constexpr std::uint32_t interrupt = bit(1);
  constexpr std::uint32_t from_core_clock = bit(2);

  tick_listener = each_millisecond;
  systick::streload.write((full_clock_hz / 1000) - 1);
  systick::stcurr.write(0);
  systick::stctrl.write(enable | interrupt | from_core_clock);
}

Instant now() { return {ticks}; }

void sleep_until_interrupt() { asm volatile("wfi" ::: "memory"); }

void sleep_for(Milliseconds span) {
  // The current millisecond may be nearly over.
  const Instant end = now() + span + Milliseconds(1);
  while (!now().has_reached(end)) sleep_until_interrupt();
}

void on_systick() {
  ++ticks;
  tick_listener.load()();
}

}  // namespace noughts::firmware
