#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

/// The grammar of SGF, with no knowledge of any game.
namespace noughts::sgf {

inline constexpr std::size_t deepest_nesting = 10'000;

struct Property {
  std::string name;        ///< In lower case.
  std::string_view value;  ///< Still escaped, and in the file's encoding.
};

/// The properties along a game's main line, which takes the first branch at each fork.
using MainLine = std::vector<Property>;

/// Where the first "(;" begins, or `npos`.
std::size_t find_game(std::string_view text);

/// Keeps only the properties that are `wanted`, so that comments cost no memory.
Result<std::vector<MainLine>> parse(std::string_view text, bool (*wanted)(std::string_view name));

std::string escape(std::string_view text);
std::string unescape(std::string_view text);

}  // namespace noughts::sgf
