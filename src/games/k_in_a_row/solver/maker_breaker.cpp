#include "games/k_in_a_row/solver/maker_breaker.hpp"

#include <algorithm>
#include <span>

#include "games/k_in_a_row/solver/pairing.hpp"

namespace noughts::engine::proof {
namespace {

/// So many of the blocker's heaviest moves get a glance before any is searched.
constexpr std::size_t most_glances = 12;

/// The cells of a goal of one, or of two goals of two that share a cell. None if there are none.
Cells quick_win(const Goals& goals) {
  Cells seen = 0;
  for (const Goal& goal : goals) {
    if (goal.size > 2) continue;
    if (goal.size == 1) return goal.cells;
    if ((seen & goal.cells) != 0) {
      for (const Goal& other : goals) {
        if (other.size == 2 && other.cells != goal.cells && (other.cells & goal.cells) != 0)
          return goal.cells | other.cells;
      }
    }
    seen |= goal.cells;
  }
  return 0;
}

/// The moves that might still succeed. Each that fails rules out all outside its verdict's zone,
/// since the same answer would beat them.
class Hopes {
 public:
  explicit Hopes(const Survey& survey)
      : survey_(survey), worthy_(survey.undominated()), unanswered_(survey.cells()) {}

  Cells cells() const { return unanswered_ & worthy_; }

  void refute(const Verdict& verdict) {
    zone_ |= verdict.zone;
    unanswered_ &= verdict.zone;
  }

  /// The zone of the other side's success, once no hope is left.
  Cells zone() const {
    Cells zone = zone_;
    // A dominated move is answered like its better, with the two cells exchanged.
    for (Cells rest = unanswered_; rest != 0; rest = without_first(rest)) {
      const Cells betters = survey_.betters(first_of(rest)) & worthy_;
      if ((betters & zone) == 0) zone |= betters & ~without_first(betters);
    }
    return zone;
  }

 private:
  const Survey& survey_;
  Cells worthy_;
  Cells unanswered_;
  Cells zone_ = 0;
};

Verdict with_cells(Verdict verdict, Cells cells) {
  return {verdict.attacker_wins, verdict.zone | cells};
}

/// How hard the goals look to block. Squaring the cells' weights counts the goals that cross, from
/// which double threats come.
std::int64_t menace(const Goals& goals, int goals_unpaired) {
  constexpr std::int64_t per_unpaired_goal = std::int64_t{certainty} * certainty / 12;
  const Survey survey(goals);
  std::int64_t total = goals_unpaired * per_unpaired_goal;
  for (Cells rest = survey.cells(); rest != 0; rest = without_first(rest)) {
    const std::int64_t weight = survey.weight(first_of(rest));
    total += weight * weight;
  }
  return total;
}

}  // namespace

Verdict MakerBreaker::attack(Goals& goals) {
  const Glance seen = glance(goals);
  if (seen.verdict) return *seen.verdict;
  const std::uint64_t start = counter_.nodes();
  const Verdict verdict = try_attacks(goals);
  if (!counter_.is_stopped()) proofs_.store(goals.key(), verdict, counter_.nodes() - start);
  return with_cells(verdict, verdict.attacker_wins ? 0 : seen.private_pairs);
}

/// It drops the goals that hold a private pair.
MakerBreaker::Glance MakerBreaker::glance(Goals& goals) {
  if (!counter_.count()) return {Verdict{}};
  if (const Cells cells = quick_win(goals); cells != 0) return {Verdict{true, cells}};
  const Cells pairs = drop_private_pairs(goals);
  if (goals.empty()) return {Verdict{false, pairs}};
  const Key key = goals.key();
  if (const auto known = proofs_.find(key))
    return {with_cells(*known, known->attacker_wins ? 0 : pairs)};
  const Pairing pairing = find_pairing(goals);
  if (pairing.goals_missed > 0)
    return {.private_pairs = pairs, .goals_unpaired = pairing.goals_missed};
  proofs_.store(key, {false, pairing.cells}, 0);
  return {Verdict{false, pairing.cells | pairs}};
}

Verdict MakerBreaker::try_attacks(const Goals& goals) {
  const Survey survey(goals);
  // Erdős and Selfridge: by taking the heaviest cell, the blocker keeps the weight from growing.
  if (survey.weight() + survey.weight(survey.heaviest(survey.cells())) < certainty)
    return {false, survey.cells()};
  Hopes hopes(survey);
  while (hopes.cells() != 0 && !counter_.is_stopped()) {
    const std::size_t cell = survey.heaviest(hopes.cells());
    Goals next;
    take(goals, cell, next);
    const Verdict verdict = block(next);
    if (verdict.attacker_wins) return with_cells(verdict, only(cell));
    hopes.refute(verdict);
  }
  return {false, hopes.zone()};
}

Verdict MakerBreaker::block(const Goals& goals) {
  if (goals.empty()) return {};
  const Cells threats = goals.cells_of_size(1);
  if (threats == 0) return try_blocks(goals);
  return with_cells(after_block(goals, first_of(threats)), only(first_of(threats)));
}

/// The choice of block decides the size of the proof, so it is made with care.
Verdict MakerBreaker::try_blocks(const Goals& goals) {
  const Survey survey(goals);
  Hopes hopes(survey);
  std::array<std::pair<std::int64_t, std::size_t>, most_glances> unclear;
  std::size_t count = 0;
  for (Cells unseen = hopes.cells(); unseen != 0 && count < most_glances; unseen &= hopes.cells()) {
    const std::size_t cell = survey.heaviest(unseen);
    unseen &= ~only(cell);
    Goals next;
    spoil(goals, cell, next);
    const auto [verdict, pairs, goals_unpaired] = glance(next);
    if (verdict && !verdict->attacker_wins) return with_cells(*verdict, only(cell));
    if (verdict) hopes.refute(*verdict);
    if (!verdict) unclear[count++] = {menace(next, goals_unpaired), cell};
  }
  std::ranges::sort(std::span(unclear).first(count));
  for (std::size_t rank = 0; hopes.cells() != 0 && !counter_.is_stopped(); ++rank) {
    const std::size_t cell = rank < count ? unclear[rank].second : survey.heaviest(hopes.cells());
    if ((hopes.cells() & only(cell)) == 0) continue;
    const Verdict verdict = after_block(goals, cell);
    if (!verdict.attacker_wins) return with_cells(verdict, only(cell));
    hopes.refute(verdict);
  }
  return {true, hopes.zone()};
}

Verdict MakerBreaker::after_block(const Goals& goals, std::size_t cell) {
  Goals next;
  spoil(goals, cell, next);
  return attack(next);
}

}  // namespace noughts::engine::proof
