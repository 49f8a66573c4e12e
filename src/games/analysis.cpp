#include "games/analysis.hpp"

#include <stdexcept>

namespace noughts::engine {

Analysis analyse(const Position& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked) {
  if (position.legal_count() == 0)
    throw std::logic_error("the engine was asked to move where it cannot");
  return with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::analyse(board, limits, table, ranked);
  });
}

Solution solve(const Position& position, const Limits& limits, TranspositionTable& table) {
  if (!can_solve(position.rules())) throw std::logic_error("no engine solves this game");
  if (position.outcome() != Outcome::open) return {.outcome = position.outcome()};
  return with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::solve(board, limits, table);
  });
}

std::optional<bool> wins_within(const Position& position, Mark attacker, int moves,
                                const Limits& limits, TranspositionTable& table) {
  if (!can_solve(position.rules())) throw std::logic_error("no engine solves this game");
  if (position.outcome() != Outcome::open) return position.outcome() == win_for(attacker);
  Budget budget(limits);
  NodeCounter counter(budget);
  const bool wins = with_game(position, [&]<class Type>(Type, const auto& board) {
    return Type::wins_within(board, attacker, moves, table, counter);
  });
  return counter.is_stopped() ? std::nullopt : std::optional(wins);
}

}  // namespace noughts::engine
