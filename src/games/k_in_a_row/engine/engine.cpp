#include "games/k_in_a_row/engine/engine.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <optional>

#include "bots/choose_move.hpp"
#include "games/k_in_a_row/engine/root.hpp"
#include "games/k_in_a_row/game.hpp"
#include "games/k_in_a_row/solver/solver.hpp"

namespace noughts::engine::lines {
namespace {

/// Once the outcome is known, a search has only to find the quickest win or the likeliest trap.
constexpr std::uint64_t nodes_when_solved = 20'000;
constexpr std::size_t equals_to_choose_from = 5;

/// The solver gets a third of the limits, since it often needs far more than all of them.
Limits solvers_share(Limits limits) {
  if (limits.time) *limits.time /= 3;
  if (limits.nodes) *limits.nodes /= 3;
  return limits;
}

void shuffle(std::vector<Candidate>& moves, Random& random) {
  for (std::size_t count = moves.size(); count > 1; --count) {
    std::swap(moves[count - 1],
              moves[static_cast<std::size_t>(random.below(static_cast<int>(count)))]);
  }
}

/// One piece of thinking. `variety`, if any, decides between equal moves.
class Analyser {
 public:
  Analyser(const KInARow::Board& position, Fouls fouls, const Limits& limits,
           TranspositionTable& table, Random* variety)
      : position_(position),
        limits_(limits),
        table_(table),
        variety_(variety),
        budget_(with_affordable_threads(limits, position.size())),
        layout_(layout_of(position.grid(), position.turn(), fouls)),
        state_(layout_.rules, nullptr, fouls) {}

  Analysis analyse(std::size_t ranked) {
    if (!state_.arrange(layout_, Scope::near_stones, counter_)) return hasty_answer();
    if (limits_.depth == 0) return impressions(ranked);
    if (!limits_.depth && layout_.fouls == Fouls::none)
      proofs_ = proof::prove_moves(position_.grid(), layout_.mover, solvers_share(limits_));
    if (proofs_) state_.neighbourhood.add(state_.board.place_of(proofs_->best));
    std::vector<Candidate> moves = first_impressions(state_, layout_.mover, &counter_);
    if (variety_ != nullptr) {
      if (moves.size() == 1 || is_heedless(moves[1], moves[0]))
        return {.moves = {{cell_of(moves[0]), {}}}};
      shuffle(moves, *variety_);
      std::ranges::stable_sort(moves, std::greater(), &Candidate::rating);
    }
    if (!proofs_) return search(moves, ranked);
    const proof::ProvedMoves& proofs = *proofs_;

    const auto keeps_result = [&](const Candidate& move) {
      return proofs.of(cell_of(move)) == proofs.result;
    };
    const auto keepers = static_cast<std::size_t>(std::ranges::count_if(moves, keeps_result));
    if (keepers >= ranked) std::erase_if(moves, std::not_fn(keeps_result));
    if (variety_ != nullptr) ranked = equals_to_choose_from;
    counter_.grant(nodes_when_solved);
    Analysis analysis = search(moves, keepers >= moves.size() ? ranked : moves.size());
    apply(proofs, analysis);
    analysis.moves.resize(std::min(ranked, analysis.moves.size()));
    return analysis;
  }

 private:
  Cell cell_of(const Candidate& move) const { return state_.board.cell_of(move.place); }

  /// For a board with too many stones to take in within the limits.
  Analysis hasty_answer() const {
    Random random(0);
    return {.moves = {{choose_on(position_, Bot::hard, random).value_or(Cell{}), {}}},
            .nodes = counter_.nodes()};
  }

  Analysis impressions(std::size_t ranked) {
    constexpr double per_rating = 0.1 / rating_one;
    const std::vector<Candidate> moves = first_impressions(state_, layout_.mover, nullptr);
    const double expectation = expectation_of(state_.evaluator.evaluate(layout_.mover));
    Analysis analysis;
    for (const Candidate& move :
         std::span(moves).first(std::clamp<std::size_t>(ranked, 1, moves.size()))) {
      Value value{std::max(-1.0, expectation - (per_rating * (moves[0].rating - move.rating)))};
      if (state_.board[move.place].threat(layout_.mover) == Threat::win) {
        value = value_of(win_in(1), false);
      } else if (is_heedless(move, moves[0]) && !state_.board.has(layout_.mover, Threat::win)) {
        value = value_of(-win_in(2), false);
      }
      analysis.moves.push_back({cell_of(move), value});
    }
    return analysis;
  }

  /// The other threads only fill the table, which speeds up the first.
  Analysis search(const std::vector<Candidate>& moves, std::size_t ranked) {
    table_.grow_older();
    Root root(state_, layout_.mover, moves, ranked, table_, counter_);
    std::atomic<std::uint64_t> nodes = proofs_ ? proofs_->nodes : 0;
    budget_.share([&](int thread) {
      if (thread == 0) {
        root.deepen(budget_, [&] { report(root); });
      } else {
        nodes += help(moves, ranked, thread);
      }
    });
    Analysis analysis{.depth = root.depth(),
                      .nodes = nodes + counter_.nodes(),
                      .is_lost = root.is_lost(),
                      .is_stopgap = root.is_stopgap()};
    for (const auto& [move, score] : root.ranked_lines())
      analysis.moves.push_back({cell_of(move), value_of(score, false)});
    return analysis;
  }

  void report(const Root& root) {
    if (!limits_.deepened) return;
    Progress progress{root.depth(), counter_.nodes()};
    for (const auto& [move, score] : root.ranked_lines()) {
      progress.variations.push_back(
          {value_of(score, false), expected_line(state_.board, layout_.mover, move.place, table_)});
    }
    limits_.deepened(progress);
  }

  std::uint64_t help(const std::vector<Candidate>& moves, std::size_t ranked, int thread) {
    NodeCounter counter(budget_);
    SearchState state(layout_.rules, nullptr, layout_.fouls);
    if (!budget_.is_closed() && state.arrange(layout_, Scope::near_stones, counter)) {
      for (const Candidate& move : moves) state.neighbourhood.add(move.place);
      Root root(state, layout_.mover, moves, ranked, table_, counter, thread);
      // Were it to return early, it would stop the first thread too.
      while (root.go_deeper()) {
        if (root.is_at_bottom() || !budget_.allows_depth(root.depth() + 1)) root.start_again();
      }
    }
    return counter.nodes();
  }

  /// Moves that keep the position's result come first.
  void apply(const proof::ProvedMoves& proofs, Analysis& analysis) const {
    analysis.is_lost = proofs.result == Proof::Result::loss;
    for (auto& [cell, value] : analysis.moves) {
      const auto result = proofs.of(cell);
      if (result && !value.proof) {
        const int sign = static_cast<int>(*result) - static_cast<int>(Proof::Result::draw);
        value = {static_cast<double>(sign),
                 Proof{*result, sign == 0 ? 0 : position_.legal_count()}};
      }
      if (proofs.result == Proof::Result::draw)
        value.expectation = std::min(value.expectation, 0.0);
    }
    std::ranges::stable_sort(analysis.moves, std::greater(), [&](const RankedMove& move) {
      return std::pair(proofs.of(move.cell) == proofs.result, move.value.expectation);
    });
  }

  const KInARow::Board& position_;
  const Limits& limits_;
  TranspositionTable& table_;
  Random* variety_;
  Budget budget_;
  NodeCounter counter_{budget_};
  Layout layout_;
  SearchState state_;
  std::optional<proof::ProvedMoves> proofs_;
};

}  // namespace

Analysis analyse(const LineBoard<HeapCells>& board, Fouls fouls, const Limits& limits,
                 TranspositionTable& table, std::size_t ranked, Random* variety) {
  return Analyser(board, fouls, limits, table, variety).analyse(ranked);
}

}  // namespace noughts::engine::lines

namespace noughts {

engine::Analysis KInARow::analyse(const Board& board, const engine::Limits& limits,
                                  engine::TranspositionTable& table, std::size_t ranked) {
  return engine::lines::analyse(board, engine::lines::Fouls::none, limits, table, ranked);
}

Cell KInARow::best_move(const Board& board, const engine::Limits& limits,
                        engine::TranspositionTable& table, Random& random) {
  return any_of_the_best(
      engine::lines::analyse(board, engine::lines::Fouls::none, limits, table, 1, &random).moves,
      random);
}

}  // namespace noughts
