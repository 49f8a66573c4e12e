#pragma once

#include "engine/analysis.hpp"
#include "engine/transposition_table.hpp"
#include "rules/ultimate_board.hpp"

/// Puts threads to work on a position. They share nothing but the memory and the budget.
namespace noughts::engine::ultimate {

Analysis analyse(const UltimateBoard& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked);

Solution solve(const UltimateBoard& position, const Limits& limits, TranspositionTable& table);

}  // namespace noughts::engine::ultimate
