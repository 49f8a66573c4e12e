#include "engine/engine.hpp"

#include <stdexcept>

#include "engine/lines/countdown.hpp"
#include "engine/lines/thinker.hpp"
#include "engine/proof/solver.hpp"
#include "engine/ultimate/countdown.hpp"
#include "engine/ultimate/thinker.hpp"

namespace noughts::engine {

Analysis analyse(const Position& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked) {
  if (position.legal_count() == 0)
    throw std::logic_error("the engine was asked to move where it cannot");
  if (position.ultimate() == nullptr) return lines::analyse(position, limits, table, ranked);
  return ultimate::analyse(*position.ultimate(), limits, table, ranked);
}

Solution solve(const Position& position, const Limits& limits, TranspositionTable& table) {
  if (!can_solve(position.rules())) throw std::logic_error("no engine solves this game");
  if (position.outcome() != Outcome::open) return {.outcome = position.outcome()};
  if (position.ultimate() == nullptr)
    return proof::solve(position.grid(), position.turn(), limits, table);
  return ultimate::solve(*position.ultimate(), limits, table);
}

std::optional<bool> wins_within(const Position& position, Mark attacker, int moves,
                                const Limits& limits, TranspositionTable& table) {
  const UltimateBoard* boards = position.ultimate();
  if (!can_solve(position.rules()) || (boards == nullptr && position.grid().rules().exact))
    throw std::logic_error("no engine counts the moves of a win in this game");
  if (position.outcome() != Outcome::open) return position.outcome() == win_for(attacker);
  Budget budget(limits);
  NodeCounter counter(budget);
  const bool wins = boards != nullptr
                        ? ultimate::wins_within(*boards, attacker, moves, counter)
                        : lines::wins_within(lines::layout_of(position.grid(), position.turn()),
                                             attacker, moves, table, counter);
  return counter.is_stopped() ? std::nullopt : std::optional(wins);
}

}  // namespace noughts::engine
