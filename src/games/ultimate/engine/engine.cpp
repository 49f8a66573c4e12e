#include <algorithm>
#include <deque>

#include "games/ultimate/engine/root.hpp"
#include "games/ultimate/game.hpp"

namespace noughts::engine::ultimate {
namespace {

/// A root for each thread. They share nothing but the table and the budget.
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
}  // namespace noughts::engine::ultimate

namespace noughts {

engine::Analysis Ultimate::analyse(const Board& board, const engine::Limits& limits,
                                   engine::TranspositionTable& table, std::size_t ranked) {
  return engine::ultimate::Team(board, limits, table, ranked).work(&engine::ultimate::Root::deepen);
}

Cell Ultimate::best_move(const Board& board, const engine::Limits& limits,
                         engine::TranspositionTable& table, Random& /*random*/) {
  engine::Limits needed = limits;
  if (board.legal_count() == 1) needed.depth = 1;
  return analyse(board, needed, table, 1).moves.front().cell;
}

engine::Solution Ultimate::solve(const Board& board, const engine::Limits& limits,
                                 engine::TranspositionTable& table) {
  return solution_of(
      engine::ultimate::Team(board, limits, table, 1).work(&engine::ultimate::Root::prove),
      board.turn());
}

}  // namespace noughts
