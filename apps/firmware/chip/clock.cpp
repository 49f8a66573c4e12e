#include "chip/clock.hpp"

#include "chip/registers.hpp"

namespace noughts::firmware {
namespace {

constexpr std::uint32_t crystal_hz = 12'000'000;
constexpr std::uint32_t pll_multiplier = 25;
constexpr std::uint32_t pll_divider = 2;
constexpr std::uint32_t core_divider = 3;

constexpr std::uint32_t pll_hz = 2 * pll_multiplier * crystal_hz / pll_divider;
static_assert(pll_hz >= 275'000'000 && pll_hz <= 550'000'000, "outside the PLL's range");
static_assert(pll_hz / core_divider == full_clock_hz);

/// The PLL takes up new settings only after these two writes, with nothing in between.
void feed_pll() {
  syscon::pll0feed.write(0xAA);
  syscon::pll0feed.write(0x55);
}

void slow_down_flash() {
  constexpr std::uint32_t access_time = 0xF << 12;
  constexpr std::uint32_t five_cycles = 4 << 12;  // Enough up to 100 MHz.
  syscon::flashcfg.change(access_time, five_cycles);
}

}  // namespace

void prepare_peripherals() {
  constexpr std::uint32_t uart0_power = bit(3);
  constexpr std::uint32_t ssp1_power = bit(10);
  constexpr std::uint32_t gpio_power = bit(15);
  syscon::pconp.write(uart0_power | ssp1_power | gpio_power);

  constexpr std::uint32_t uart0_undivided = 1 << 6;
  constexpr std::uint32_t ssp1_undivided = 1 << 20;
  syscon::pclksel0.write(uart0_undivided | ssp1_undivided);
}

void start_crystal() {
  constexpr std::uint32_t enable = bit(5);
  constexpr std::uint32_t ready = bit(6);
  syscon::scs.write(enable);
  syscon::scs.wait_for(ready);
}

void start_pll() {
  constexpr std::uint32_t from_crystal = 1;
  constexpr std::uint32_t enable = bit(0);
  constexpr std::uint32_t connect = bit(1);
  constexpr std::uint32_t connected = bit(25);
  constexpr std::uint32_t locked = bit(26);

  slow_down_flash();
  syscon::clksrcsel.write(from_crystal);
  syscon::pll0cfg.write(((pll_divider - 1) << 16) | (pll_multiplier - 1));
  feed_pll();
  syscon::pll0con.write(enable);
  feed_pll();
  syscon::cclkcfg.write(core_divider - 1);
  syscon::pll0stat.wait_for(locked);
  syscon::pll0con.write(enable | connect);
  feed_pll();
  syscon::pll0stat.wait_for(connected);
}

}  // namespace noughts::firmware
