#include "games/k_in_a_row/solver/maker_maker.hpp"

#include <algorithm>

namespace noughts::engine::proof {
namespace {

/// Keeps these verdicts apart from Maker-Breaker's, and each ingredient apart from the others.
struct Role {
  static constexpr std::uint64_t attack = 1;
  static constexpr std::uint64_t defence = 2;
  static constexpr std::uint64_t turn = 3;
  static constexpr std::uint64_t empty = 4;
};

}  // namespace

/// The goals that are left to each side.
struct MakerMaker::View {
  View(const Hypergraph& hypergraph, const Stones& stones, Mark attacker, Mark mover)
      : empty_cells((~Cells{0} >> (most_cells - hypergraph.cells.size())) & ~stones.x & ~stones.o) {
    key.add(mover == attacker ? 1 : 0, Role::turn);
    if (hypergraph.is_exact) key.add(empty_cells, Role::empty);
    for (const Mark mark : both_marks) {
      for (const auto& [gaps, flanks] : hypergraph.lines[mark]) {
        if (((gaps & stones[other(mark)]) | (flanks & stones[mark])) != 0) continue;
        const Cells cells = gaps & empty_cells;
        goals(mark).add({cells, std::popcount(cells)});
        Key line;
        line.add(flanks & empty_cells, mark == attacker ? Role::attack : Role::defence);
        key.add(cells, line.check);
      }
    }
  }

  Goals& goals(Mark mark) { return mark == Mark::x ? x_goals : o_goals; }

  /// Gives the moves worth trying, and fills `survey` with both sides' goals.
  Cells moves(const Hypergraph& hypergraph, Survey& survey) const {
    survey.add(x_goals);
    survey.add(o_goals);
    return hypergraph.is_exact ? empty_cells : survey.undominated();
  }

  Goals x_goals;
  Goals o_goals;
  Cells empty_cells;
  Key key;
};

MakerMaker::MakerMaker(const Hypergraph& hypergraph, Mark mover, ProofTable& proofs,
                       NodeCounter& counter, int thread)
    : hypergraph_(hypergraph),
      mover_(mover),
      proofs_(proofs),
      counter_(counter),
      maker_breaker_(proofs, counter) {
  View view(hypergraph, {}, mover, mover);
  Survey survey;
  Cells moves = view.moves(hypergraph, survey);
  if (const Cells wins = view.goals(mover).cells_of_size(1); wins != 0) moves = wins;
  if (moves == 0) moves = view.empty_cells;
  while (moves != 0) {
    first_moves_.push_back(survey.heaviest(moves));
    moves &= ~hypergraph.images[first_moves_.back()];
  }
  std::ranges::rotate(first_moves_, first_moves_.begin() + (thread % std::ssize(first_moves_)));
}

std::optional<Answer> MakerMaker::solve() {
  for (const std::size_t cell : first_moves_) {
    const bool is_won = wins_after(mover_, {}, mover_, only(cell));
    if (counter_.is_stopped()) return std::nullopt;
    if (is_won) return Answer{Proof::Result::win, cell};
  }
  for (const std::size_t cell : first_moves_) {
    const bool is_lost = wins_after(other(mover_), {}, mover_, only(cell));
    if (counter_.is_stopped()) return std::nullopt;
    if (!is_lost) return Answer{Proof::Result::draw, cell};
  }
  return Answer{Proof::Result::loss, first_moves_.front()};
}

std::optional<Proof::Result> MakerMaker::result_of(Cells move) {
  auto result = Proof::Result::draw;
  if (wins_after(mover_, {}, mover_, move)) {
    result = Proof::Result::win;
  } else if (wins_after(other(mover_), {}, mover_, move)) {
    result = Proof::Result::loss;
  }
  return counter_.is_stopped() ? std::nullopt : std::optional(result);
}

bool MakerMaker::wins_after(Mark attacker, Stones stones, Mark mover, Cells move) {
  stones[mover] |= move;
  return wins(attacker, stones, other(mover));
}

bool MakerMaker::wins(Mark attacker, const Stones& stones, Mark mover) {
  if (!counter_.count()) return false;
  View view(hypergraph_, stones, attacker, mover);
  if (view.goals(attacker).empty()) return false;
  const Goals& rivals_goals = view.goals(other(mover));
  if (!rivals_goals.empty() && rivals_goals.smallest().size == 0) return mover != attacker;
  if (view.goals(mover).cells_of_size(1) != 0) return mover == attacker;
  if (const Cells threats = rivals_goals.cells_of_size(1); threats != 0) {
    return without_first(threats) != 0 ? mover != attacker
                                       : wins_after(attacker, stones, mover, threats);
  }

  if (const auto known = proofs_.find(view.key)) return known->attacker_wins;
  const std::uint64_t start = counter_.nodes();
  const bool attacker_wins = try_moves(attacker, stones, mover, view);
  if (!counter_.is_stopped())
    proofs_.store(view.key, {.attacker_wins = attacker_wins}, counter_.nodes() - start);
  return attacker_wins;
}

bool MakerMaker::try_moves(Mark attacker, const Stones& stones, Mark mover, View& view) {
  Survey survey;
  Cells moves = view.moves(hypergraph_, survey);
  Goals& goals = view.goals(attacker);
  const Verdict relaxed =
      mover == attacker ? maker_breaker_.attack(goals) : maker_breaker_.block(goals);
  if (!relaxed.attacker_wins) return false;
  // The cells that win Maker-Breaker are the likeliest to matter here.
  while (moves != 0 && !counter_.is_stopped()) {
    const std::size_t cell =
        survey.heaviest((moves & relaxed.zone) != 0 ? moves & relaxed.zone : moves);
    if (wins_after(attacker, stones, mover, only(cell)) == (mover == attacker))
      return mover == attacker;
    moves &= ~only(cell);
  }
  return mover != attacker;
}

}  // namespace noughts::engine::proof
