#pragma once

#include "bots/tactics.hpp"
#include "games/ultimate/rules.hpp"

namespace noughts {

/// The one-move players see the cell's small board alone.
inline bool serves(Aim aim, const UltimateBoard& board, Cell cell) {
  return serves(aim, board.turn(), board.small(board_of(cell)), square_of(cell).cell());
}

}  // namespace noughts
