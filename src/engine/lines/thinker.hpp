#pragma once

#include "bots/random.hpp"
#include "engine/analysis.hpp"
#include "engine/transposition_table.hpp"
#include "rules/position.hpp"

/// Puts threads and the solver to work on an open position of k in a row.
namespace noughts::engine::lines {

/// Only moves near stones are ranked, unless the board is small. A depth of 0 gives first
/// impressions, which see no more than a win or a loss in one.
Analysis analyse(const Position& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked);

/// One of the best moves. It spends no time on a forced one.
Cell choose(const Position& position, const Limits& limits, TranspositionTable& table,
            Random& random);

}  // namespace noughts::engine::lines
