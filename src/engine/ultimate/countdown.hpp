#pragma once

#include "engine/budget.hpp"
#include "rules/ultimate_board.hpp"

namespace noughts::engine::ultimate {

/// As `engine::wins_within`, for a game in play and without chance. The answer means nothing once
/// the counter has stopped.
bool wins_within(const UltimateBoard& position, Mark attacker, int moves, NodeCounter& counter);

}  // namespace noughts::engine::ultimate
