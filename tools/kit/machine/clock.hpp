#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace noughts::kit {

/// Emulated time, from power-on.
using Time = std::chrono::duration<std::int64_t, std::pico>;

constexpr Time period_of(std::int64_t hertz) { return Time(std::chrono::seconds(1)) / hertz; }

struct Clock {
  Time now{};
  Time cycle{};  ///< Of the core.

  /// Stands in for a loop that would only poll until then.
  void skip_to(Time moment) { now = std::max(now, moment); }
};

}  // namespace noughts::kit
