#pragma once

#include "games/defaults/game_type.hpp"
#include "games/ultimate/players.hpp"

namespace noughts {

struct Ultimate : GameType<UltimateBoard> {
  static Description describe(Rules rules);
  static Example example(Rules rules);
  static BasicCourse<Board> course(Rules rules);

  static std::optional<Result<Cell>> cell_of_digit(const Board& board, Square digit);
  static Message why_barred(const Board& board, Cell cell);
  static Message turn_line(const Board& board, const Message& mover);
  static Message win_line(const Board& board, PerMark<Message> players, Mark winner);
  static Message describe_win(const Board& board, Mark winner);
  static Message reason_for(const Board& board, Cell cell, const engine::Value& value);

  static constinit const engine::Levels levels;

  static engine::Analysis analyse(const Board& board, const engine::Limits& limits,
                                  engine::TranspositionTable& table, std::size_t ranked);
  static Cell best_move(const Board& board, const engine::Limits& limits,
                        engine::TranspositionTable& table, Random& random);
  static engine::Solution solve(const Board& board, const engine::Limits& limits,
                                engine::TranspositionTable& table);
  static bool wins_within(const Board& board, Mark attacker, int moves,
                          engine::TranspositionTable& table, engine::NodeCounter& counter);

 private:
  /// Whether the move wins its small board.
  static bool takes_board(const Board& board, Cell cell);
  /// Whether the rival could then take a small board, wherever chance may send them.
  static bool gives_board_away(const Board& board, Cell cell);
};

}  // namespace noughts
