#include "engine/proof/duel.hpp"

#include <algorithm>

namespace noughts::engine::proof {
namespace {

/// Keeps these verdicts apart from a siege's, and each ingredient apart from the others.
struct Role {
  static constexpr std::uint64_t attack = 1;
  static constexpr std::uint64_t defence = 2;
  static constexpr std::uint64_t turn = 3;
  static constexpr std::uint64_t empty = 4;
};

}  // namespace

/// The goals that are left to each side.
struct Duel::View {
  View(const Puzzle& puzzle, const Stones& stones, Mark attacker, Mark mover)
      : empty_cells((~Cells{0} >> (most_cells - puzzle.cells.size())) & ~stones.x & ~stones.o) {
    key.add(mover == attacker ? 1 : 0, Role::turn);
    if (puzzle.is_exact) key.add(empty_cells, Role::empty);
    for (const Mark mark : both_marks) {
      for (const auto& [gaps, flanks] : puzzle.lines[mark]) {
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
  Cells moves(const Puzzle& puzzle, Survey& survey) const {
    survey.add(x_goals);
    survey.add(o_goals);
    return puzzle.is_exact ? empty_cells : survey.undominated();
  }

  Goals x_goals;
  Goals o_goals;
  Cells empty_cells;
  Key key;
};

Duel::Duel(const Puzzle& puzzle, Mark mover, Ledger& ledger, Meter& meter, int thread)
    : puzzle_(puzzle), mover_(mover), ledger_(ledger), meter_(meter), siege_(ledger, meter) {
  View view(puzzle, {}, mover, mover);
  Survey survey;
  Cells moves = view.moves(puzzle, survey);
  if (const Cells wins = view.goals(mover).cells_of_size(1); wins != 0) moves = wins;
  if (moves == 0) moves = view.empty_cells;
  while (moves != 0) {
    first_moves_.push_back(survey.heaviest(moves));
    moves &= ~puzzle.images[first_moves_.back()];
  }
  std::ranges::rotate(first_moves_, first_moves_.begin() + (thread % std::ssize(first_moves_)));
}

std::optional<Answer> Duel::solve() {
  for (const std::size_t cell : first_moves_) {
    const bool is_won = wins_after(mover_, {}, mover_, only(cell));
    if (meter_.is_stopped()) return std::nullopt;
    if (is_won) return Answer{Proof::Result::win, cell};
  }
  for (const std::size_t cell : first_moves_) {
    const bool is_lost = wins_after(other(mover_), {}, mover_, only(cell));
    if (meter_.is_stopped()) return std::nullopt;
    if (!is_lost) return Answer{Proof::Result::draw, cell};
  }
  return Answer{Proof::Result::loss, first_moves_.front()};
}

std::optional<Proof::Result> Duel::result_of(Cells move) {
  auto result = Proof::Result::draw;
  if (wins_after(mover_, {}, mover_, move)) {
    result = Proof::Result::win;
  } else if (wins_after(other(mover_), {}, mover_, move)) {
    result = Proof::Result::loss;
  }
  return meter_.is_stopped() ? std::nullopt : std::optional(result);
}

bool Duel::wins_after(Mark attacker, Stones stones, Mark mover, Cells move) {
  stones[mover] |= move;
  return wins(attacker, stones, other(mover));
}

bool Duel::wins(Mark attacker, const Stones& stones, Mark mover) {
  if (!meter_.count()) return false;
  View view(puzzle_, stones, attacker, mover);
  if (view.goals(attacker).empty()) return false;
  const Goals& rivals_goals = view.goals(other(mover));
  if (!rivals_goals.empty() && rivals_goals.smallest().size == 0) return mover != attacker;
  if (view.goals(mover).cells_of_size(1) != 0) return mover == attacker;
  if (const Cells threats = rivals_goals.cells_of_size(1); threats != 0) {
    return without_first(threats) != 0 ? mover != attacker
                                       : wins_after(attacker, stones, mover, threats);
  }

  if (const auto known = ledger_.find(view.key)) return known->attacker_wins;
  const std::uint64_t start = meter_.nodes();
  const bool attacker_wins = try_moves(attacker, stones, mover, view);
  if (!meter_.is_stopped())
    ledger_.store(view.key, {.attacker_wins = attacker_wins}, meter_.nodes() - start);
  return attacker_wins;
}

bool Duel::try_moves(Mark attacker, const Stones& stones, Mark mover, View& view) {
  Survey survey;
  Cells moves = view.moves(puzzle_, survey);
  Goals& goals = view.goals(attacker);
  const Verdict siege = mover == attacker ? siege_.attack(goals) : siege_.block(goals);
  if (!siege.attacker_wins) return false;
  // The cells that win the siege are the likeliest to matter here.
  while (moves != 0 && !meter_.is_stopped()) {
    const std::size_t cell =
        survey.heaviest((moves & siege.zone) != 0 ? moves & siege.zone : moves);
    if (wins_after(attacker, stones, mover, only(cell)) == (mover == attacker))
      return mover == attacker;
    moves &= ~only(cell);
  }
  return mover != attacker;
}

}  // namespace noughts::engine::proof
