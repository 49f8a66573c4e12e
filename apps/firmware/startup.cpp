// From reset to `run`: the vector table, and the variables' first values.

#include <algorithm>
#include <array>
#include <cstdint>

#include "chip/timer.hpp"
#include "main.hpp"
#include "parts/log.hpp"

extern "C" {

// The linker script defines these. Only their addresses mean anything.
// NOLINTBEGIN(modernize-avoid-c-arrays)
extern std::uint32_t stack_top[], data_in_flash[], data_start[], data_end[], bss_start[], bss_end[],
    vector_checksum[];
// NOLINTEND(modernize-avoid-c-arrays)

[[noreturn]] void on_reset() {
  // NOLINTNEXTLINE(clang-analyzer-security.PointerSub): the linker puts them round one section
  std::copy(data_in_flash, data_in_flash + (data_end - data_start), data_start);
  std::fill(bss_start, bss_end, 0);
  noughts::firmware::run();
}

[[noreturn]] void on_fault() {
  noughts::firmware::log("fault: stopped");
  for (;;) noughts::firmware::sleep_until_interrupt();
}

// Where the standard library would throw, it calls this. Newlib's own needs a heap.
void abort() { on_fault(); }

}  // extern "C"

namespace {

using Handler = void (*)();

/// It ends at SysTick, since no peripheral's interrupt is ever enabled.
struct VectorTable {
  const void* initial_stack = stack_top;
  Handler reset = on_reset;
  std::array<Handler, 5> faults{on_fault, on_fault, on_fault, on_fault, on_fault};
  const void* checksum = vector_checksum;
  std::array<Handler, 3> reserved{};
  std::array<Handler, 4> system_calls{on_fault, on_fault, nullptr, on_fault};
  Handler systick = noughts::firmware::on_systick;
};

[[gnu::section(".vectors"), gnu::used]] constexpr VectorTable vector_table;

}  // namespace
