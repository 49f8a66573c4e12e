#include "engine/ultimate/thinker.hpp"

#include <algorithm>
#include <deque>

#include "engine/ultimate/root.hpp"

namespace noughts::engine::ultimate {
namespace {

/// A root for each thread.
class Team {
 public:
  Team(const UltimateBoard& position, const Limits& limits, TranspositionTable& table,
       std::size_t ranked)
      : budget_(limits) {
    table.grow_older();
    const Board board(position);
    for (int thread = 0; thread < budget_.threads(); ++thread) {
      Evaluator& evaluator = evaluators_.emplace_back(trained_weights());
      roots_.emplace_back(board, ranked, evaluator, table, budget_, thread);
    }
  }

  /// Gives the findings of the thread that got furthest.
  Analysis work(void (Root::*job)()) {
    budget_.share([&](int thread) { (roots_[static_cast<std::size_t>(thread)].*job)(); });
    Analysis analysis = std::ranges::max_element(roots_, {}, &Root::progress)->analysis();
    for (const Root& root : roots_) analysis.nodes += root.nodes();
    return analysis;
  }

 private:
  Budget budget_;
  std::deque<Evaluator> evaluators_;
  std::deque<Root> roots_;
};

}  // namespace

Analysis analyse(const UltimateBoard& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked) {
  return Team(position, limits, table, ranked).work(&Root::deepen);
}

Solution solve(const UltimateBoard& position, const Limits& limits, TranspositionTable& table) {
  const Analysis analysis = Team(position, limits, table, 1).work(&Root::prove);
  const auto& [cell, value] = analysis.moves.front();
  if (!value.proof) return {.nodes = analysis.nodes};
  Outcome outcome = Outcome::draw;
  if (value.is_proved(Proof::Result::win)) outcome = win_for(position.turn());
  if (value.is_proved(Proof::Result::loss)) outcome = win_for(other(position.turn()));
  return {outcome, cell, analysis.nodes};
}

}  // namespace noughts::engine::ultimate
