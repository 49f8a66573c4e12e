#pragma once

#include <vector>

#include "bots/choose_move.hpp"
#include "games/catalogue.hpp"

namespace noughts::test {

/// `moves` random cells, none of which ends the game.
inline std::vector<Cell> open_game(const LineRules& rules, std::int64_t moves,
                                   std::uint64_t seed = 1) {
  Random random(seed);
  LineBoard<HeapCells> board(rules, Mark::x);
  std::vector<Cell> cells;
  while (std::ssize(cells) < moves) {
    const Cell cell{random.below(rules.size.width), random.below(rules.size.height)};
    if (board.check(cell) || board.grid().wins_at(cell, board.turn())) continue;
    board.play(cell);
    cells.push_back(cell);
  }
  return cells;
}

inline constexpr Size largest_board{1000, 1000};

}  // namespace noughts::test
