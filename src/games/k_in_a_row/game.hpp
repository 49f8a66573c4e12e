#pragma once

#include "games/defaults/game_type.hpp"
#include "games/k_in_a_row/players.hpp"

namespace noughts {

/// K in a row on any rectangle: classic, gomoku and the custom boards.
struct KInARow : GameType<LineBoard<HeapCells>> {
  static Description describe(Rules rules);
  static Example example(Rules rules);
  static std::optional<std::string> stored_name(Rules rules);
  /// Reads WxHkK or WxHkK-exact, whether or not such a game is possible.
  static std::optional<Rules> parse(std::string_view name);
  static BasicCourse<Board> course(Rules rules);
  static std::string_view openings(Rules rules);
  static Result<Board> set_up(Rules rules, const Stones& stones, Mark turn);
  static Message reason_for(const Board& board, Cell cell, const engine::Value& value);

  /// Any search sees every double threat, so in haste these go by first impressions alone.
  static constinit const engine::Levels levels;

  /// Only moves near stones are ranked, unless the board is small. A depth of 0 gives first
  /// impressions, which see no more than a win or a loss in one.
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
