#pragma once

#include "bots/tactics.hpp"
#include "games/k_in_a_row/rules.hpp"
#include "games/k_in_a_row/sieve.hpp"

namespace noughts {

template <class Cells>
bool serves(Aim aim, const LineBoard<Cells>& board, Cell cell) {
  return serves(aim, board.turn(), board.grid(), cell);
}

void for_each_candidate(Aim aim, const LineBoard<HeapCells>& board, auto&& visit) {
  if (aim == Aim::any) return board.for_each_legal(visit);
  const Sieve sieve(board.grid());
  const Mark mark = aim == Aim::block ? other(board.turn()) : board.turn();
  sieve.for_each(
      [&](Cell first) {
        return aim == Aim::extend ? sieve.may_extend(first, mark) : sieve.may_win(first, mark);
      },
      visit);
}

}  // namespace noughts
