#include "chip/ssp.hpp"

#include "chip/clock.hpp"

namespace noughts::firmware {

void start_ssp() {
  constexpr std::uint32_t bits_per_frame = 9;
  constexpr std::uint32_t prescaler = 12;
  static_assert(full_clock_hz / prescaler <= 10'000'000, "too fast for the ILI9341");
  constexpr std::uint32_t enable = bit(1);

  ssp1::cr0.write(bits_per_frame - 1);
  ssp1::cpsr.write(prescaler);
  ssp1::cr1.write(enable);
}

void flush_ssp() {
  constexpr std::uint32_t busy = bit(4);
  while (ssp1::sr.has(busy)) {
  }
}

}  // namespace noughts::firmware
