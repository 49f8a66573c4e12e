#pragma once

#include "engine/budget.hpp"
#include "engine/transposition_table.hpp"
#include "games/k_in_a_row/engine/layout.hpp"

namespace noughts::engine::lines {

/// As `engine::wins_within`. A longer line must win too, so that no stone does its owner harm. The
/// answer means nothing once the counter has stopped.
bool wins_within(const Layout& layout, Mark attacker, int moves, TranspositionTable& table,
                 NodeCounter& counter);

}  // namespace noughts::engine::lines
