#pragma once

#include <cstdint>

namespace noughts::firmware {

/// The internal oscillator, on which the chip starts.
inline constexpr std::uint32_t reset_clock_hz = 4'000'000;
inline constexpr std::uint32_t full_clock_hz = 100'000'000;

/// Powers the GPIO ports, UART0 and SSP1 and nothing else, and clocks the last two like the core.
/// It must come before `start_pll`: by an erratum, a later choice of their clock may be ignored.
void prepare_peripherals();

void start_crystal();

/// Takes the core to `full_clock_hz`. The crystal must be running.
void start_pll();

}  // namespace noughts::firmware
