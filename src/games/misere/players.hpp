#pragma once

#include "bots/bot.hpp"
#include "games/misere/rules.hpp"

namespace noughts {

/// To block is to stay out of a line, and to win is to leave the rival no cell that does.
inline bool serves(Aim aim, MisereBoard board, Cell cell) {
  if (aim == Aim::any) return true;
  if (board.makes_line(cell)) return false;
  if (aim != Aim::win) return true;
  board.play(cell);
  bool is_cornered = board.outcome() == Outcome::open;
  board.for_each_legal([&](Cell reply) { is_cornered = is_cornered && board.makes_line(reply); });
  return is_cornered;
}

}  // namespace noughts
