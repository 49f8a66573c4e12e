#pragma once

#include "games/k_in_a_row/game.hpp"
#include "games/renju/players.hpp"

namespace noughts {

/// It has rules and words of its own, and borrows the engine of k in a row.
struct Renju : GameType<RenjuBoard> {
  static Description describe(Rules rules);
  static Example example(Rules rules);
  static BasicCourse<Board> course(Rules rules);
  static std::string_view openings(Rules rules);
  static Result<Board> set_up(Rules rules, const Stones& stones, Mark turn);

  static bool may_foul(const Board& board) {
    return board.turn() == Mark::x && board.outcome() == Outcome::open;
  }
  static std::vector<Foul> fouls(const Board& board);
  static Message why_barred(const Board& board, Cell cell);
  static Message win_line(const Board& board, PerMark<Message> players, Mark winner);
  static Message describe_win(const Board& board, Mark winner);
  static Message reason_for(const Board& board, Cell cell, const engine::Value& value);

  static constexpr const engine::Levels& levels = KInARow::levels;

  static engine::Analysis analyse(const Board& board, const engine::Limits& limits,
                                  engine::TranspositionTable& table, std::size_t ranked);
  static Cell best_move(const Board& board, const engine::Limits& limits,
                        engine::TranspositionTable& table, Random& random);
  static engine::Solution solve(const Board& board, const engine::Limits& limits,
                                engine::TranspositionTable& table);
  static bool wins_within(const Board& board, Mark attacker, int moves,
                          engine::TranspositionTable& table, engine::NodeCounter& counter);
};

}  // namespace noughts
