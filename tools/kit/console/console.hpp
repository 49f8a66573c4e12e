#pragma once

#include <string>
#include <string_view>

#include "machine/kit.hpp"

namespace noughts::kit {

inline constexpr std::string_view console_help = "1-9 play, M menu, U undo, P picture, Q quit";

/// Where a person sees the kit and types at it.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  virtual ~Console() = default;

  /// What has been typed since the last call, without waiting. Any wish to leave comes as `q`.
  virtual std::string take_input() = 0;
  virtual void show(const Picture& picture, std::string_view log) = 0;
};

/// Runs the kit at the pace of the real one until the person leaves.
void operate(Kit& kit, Console& console);

}  // namespace noughts::kit
