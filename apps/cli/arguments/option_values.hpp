#pragma once

#include <chrono>
#include <concepts>
#include <limits>
#include <string_view>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "cli/arguments/arguments.hpp"

/// Reads the values of flags, and the like answers in menus.
namespace noughts::cli {

template <std::integral T>
Result<T> parse_between(std::string_view text, T least, T most = std::numeric_limits<T>::max()) {
  const auto number = parse_number<T>(trim(text));
  if (number && *number >= least && *number <= most) return *number;
  return failure("'{0}' is not a whole number from {1} to {2}.", excerpt(text), least, most);
}

/// None for "random".
Result<std::optional<Mark>> parse_beginner(std::string_view text);

Result<OutputTarget> parse_output(std::string_view text);

Result<std::chrono::milliseconds> parse_milliseconds(std::string_view text);

/// 0 stands for one a core.
Result<int> parse_threads(std::string_view text);

Result<EngineArguments::Protocol> parse_protocol(std::string_view text);

Result<> check_solvable(const Ruleset& rules);

}  // namespace noughts::cli
