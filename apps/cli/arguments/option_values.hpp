#pragma once

#include <concepts>
#include <limits>
#include <string_view>

#include "base/result.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

/// Reads the values of flags, and the like answers in menus.
namespace noughts::cli {

template <std::integral T>
Result<T> parse_between(std::string_view text, T least, T most = std::numeric_limits<T>::max()) {
  const auto number = parse_number<T>(trim(text));
  if (number && *number >= least && *number <= most) return *number;
  return failure("'{0}' is not a whole number from {1} to {2}.", excerpt(text), least, most);
}

template <std::integral T>
auto between(T least, T most = std::numeric_limits<T>::max()) {
  return [=](std::string_view text) { return parse_between(text, least, most); };
}

inline Result<std::string> any_text(std::string_view text) { return std::string(text); }

}  // namespace noughts::cli
