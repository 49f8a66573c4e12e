#pragma once

#include <cstdint>

#include "rules/ruleset.hpp"

namespace noughts {

/// The number of move sequences of exactly `depth` moves from the empty board.
std::uint64_t count_move_paths(const Ruleset& rules, int depth);

}  // namespace noughts
