#pragma once

#include "games/defaults/game_type.hpp"
#include "games/misere/players.hpp"

namespace noughts {

/// The search that needs only the rules plays it perfectly, so it has no engine of its own.
struct Misere : GameType<MisereBoard> {
  static Description describe(Rules rules);
  static Example example(Rules rules) { return {rules, "5 1 6 4 2 7"}; }
  static Message win_line(const Board& board, PerMark<Message> players, Mark winner);
  static Message describe_win(const Board& board, Mark winner);
  static Message reason_for(const Board& board, Cell cell, const engine::Value& value);
};

}  // namespace noughts
