#pragma once

#include <cstdint>

#include "games/catalogue.hpp"

namespace noughts {

/// Keeps the recursion shallow. No count that deep could finish.
inline constexpr int deepest_perft = 1000;

/// The number of move sequences of exactly `depth` moves from the empty board.
std::uint64_t count_move_paths(const Ruleset& rules, int depth);

}  // namespace noughts
