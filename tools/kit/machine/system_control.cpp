#include "machine/system_control.hpp"

#include <array>
#include <utility>

namespace noughts::kit {
namespace {

using namespace std::chrono_literals;

constexpr Word flashcfg = 0x400F'C000;
constexpr Word pll0con = 0x400F'C080;
constexpr Word pll0cfg = 0x400F'C084;
constexpr Word pll0stat = 0x400F'C088;
constexpr Word pll0feed = 0x400F'C08C;
constexpr Word pconp = 0x400F'C0C4;
constexpr Word cclkcfg = 0x400F'C104;
constexpr Word clksrcsel = 0x400F'C10C;
constexpr Word scs = 0x400F'C1A0;
constexpr Word pclksel0 = 0x400F'C1A8;

constexpr std::int64_t megahertz = 1'000'000;

// Made up, but long enough to catch an image that does not wait.
constexpr Time crystal_start_time = 1ms;
constexpr Time lock_time = 500us;

}  // namespace

SystemControl::SystemControl(Clock& clock) : clock_(&clock) { retime(); }

Word SystemControl::read(Word address) {
  feed_begun_ = false;
  switch (address) {
    case flashcfg: return flash_config_;
    case pll0stat: return pll_status();
    case pconp: return power_;
    case scs: return crystal_status();
    case pclksel0: return peripheral_dividers_;
    default: unknown_register(address);
  }
}

void SystemControl::write(Word address, Word value) {
  const bool feed_was_begun = std::exchange(feed_begun_, false);
  switch (address) {
    case flashcfg: flash_config_ = value; break;
    case pll0con: written_.control = value; break;
    case pll0cfg: written_.config = value; break;
    case pll0feed: feed(value, feed_was_begun); break;
    case pconp: power_ = value; break;
    case cclkcfg: core_divider_ = bits(value, 0, 8); break;
    case clksrcsel: choose_source(value); break;
    case scs:
      crystal_ready_at_.reset();
      if (bits(value, 5) != 0) crystal_ready_at_ = clock_->now + crystal_start_time;
      break;
    case pclksel0:
      if (fed_.is_connected()) throw Fault("PCLKSEL0 may be ignored once the PLL is connected");
      peripheral_dividers_ = value;
      break;
    default: unknown_register(address);
  }
  retime();
}

Time SystemControl::peripheral_cycle(unsigned field) const {
  constexpr std::array dividers{4, 1, 2, 8};
  return clock_->cycle * dividers.at(bits(peripheral_dividers_, field, 2));
}

Word SystemControl::crystal_status() const {
  if (!crystal_ready_at_) return 0;
  const bool ready = clock_->now >= *crystal_ready_at_;
  return (1U << 5U) | (ready ? 1U << 6U : 0);
}

Word SystemControl::pll_status() const {
  const bool locked = fed_.is_enabled() && clock_->now >= locked_at_;
  return fed_.config | (bits(fed_.control, 0, 2) << 24U) | (locked ? 1U << 26U : 0);
}

void SystemControl::choose_source(Word source) {
  if (source > 1) throw Fault("clock source {} is not emulated", source);
  on_crystal_ = source == 1;
  if (on_crystal_ && bits(crystal_status(), 6) == 0) {
    throw Fault("the crystal is chosen before it is ready");
  }
}

void SystemControl::feed(Word value, bool second_of_two) {
  feed_begun_ = value == 0xAA;
  if (value != 0x55 || !second_of_two) return;

  if (!fed_.is_enabled() || fed_.config != written_.config) locked_at_ = clock_->now + lock_time;
  fed_ = written_;
  if (fed_.is_connected() && clock_->now < locked_at_) {
    throw Fault("the PLL is connected before it has locked");
  }
}

void SystemControl::retime() {
  std::int64_t hertz = (on_crystal_ ? 12 : 4) * megahertz;
  if (fed_.is_connected()) {
    hertz = 2 * hertz * (bits(fed_.config, 0, 15) + 1) / (bits(fed_.config, 16, 8) + 1);
    if (hertz < 275 * megahertz || hertz > 550 * megahertz) {
      throw Fault("the PLL runs at {} MHz, outside 275 to 550", hertz / megahertz);
    }
  }
  hertz /= core_divider_ + 1;
  if (hertz > 100 * megahertz) throw Fault("the core runs at {} MHz, over 100", hertz / megahertz);

  const Word flash_cycles = bits(flash_config_, 12, 4) + 1;
  if (hertz > 20 * megahertz * flash_cycles) {
    throw Fault("the flash needs more than {} cycles at {} MHz", flash_cycles, hertz / megahertz);
  }
  clock_->cycle = period_of(hertz);
}

}  // namespace noughts::kit
