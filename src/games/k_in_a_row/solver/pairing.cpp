#include "games/k_in_a_row/solver/pairing.hpp"

#include <algorithm>
#include <limits>

namespace noughts::engine::proof {
namespace {

/// The pair within `goal` that most lowers the weight of `goals`: those that hold it go, and those
/// that lose one cell to it double.
Cells best_pair(const Goal& goal, const Goals& goals) {
  if (goal.size == 2) return goal.cells;
  // Nearly all goals cross this one in a single cell, or miss it.
  std::array<Weight, most_cells + 1> crossing;
  crossing.back() = 0;
  for (Cells rest = goal.cells; rest != 0; rest = without_first(rest)) crossing[first_of(rest)] = 0;
  Goals overlapping;
  for (const Goal& other : goals) {
    const Cells shared = other.cells & goal.cells;
    const bool overlaps = without_first(shared) != 0;
    overlapping.add_if(overlaps, other);
    crossing[first_of(overlaps ? 0 : shared)] += other.weight();
  }

  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  constexpr std::int64_t pair_count = most_cells * most_cells;
  for (Cells ones = goal.cells; ones != 0; ones = without_first(ones)) {
    for (Cells twos = without_first(ones); twos != 0; twos = without_first(twos)) {
      const std::size_t one = first_of(ones);
      const std::size_t two = first_of(twos);
      Weight growth = crossing[one] + crossing[two];
      for (const Goal& other : overlapping) {
        constexpr std::array<int, 3> by_shared_cells{0, 1, -1};
        growth += other.weight() *
                  by_shared_cells[((other.cells >> one) & 1U) + ((other.cells >> two) & 1U)];
      }
      // One number, so that finding the least takes no branch.
      least = std::min(least,
                       (growth * pair_count) + static_cast<std::int64_t>((one * most_cells) + two));
    }
  }
  const auto code = static_cast<std::size_t>(static_cast<std::uint64_t>(least) % pair_count);
  return only(code / most_cells) | only(code % most_cells);
}

}  // namespace

Cells drop_private_pairs(Goals& goals) {
  for (Cells used = 0;;) {
    const Survey survey(goals);
    Cells found = 0;
    for (Cells rest = survey.cells(); rest != 0; rest = without_first(rest)) {
      const std::size_t cell = first_of(rest);
      if ((found & (only(cell) | survey.betters(cell))) != 0) continue;
      for (Cells betters = survey.betters(cell); betters != 0; betters = without_first(betters)) {
        if ((survey.betters(first_of(betters)) & only(cell)) == 0) continue;
        found |= only(cell) | only(first_of(betters));
        break;
      }
    }
    if (found == 0) return used;
    used |= found;
    goals.keep([&](const Goal& goal) { return (goal.cells & found) == 0; });
  }
}

Pairing find_pairing(const Goals& goals) {
  Goals left;
  for (const Goal& goal : goals) left.add(goal);
  Pairing pairing;
  while (!left.empty()) {
    const Goal tightest = left.smallest();
    if (tightest.size < 2) {
      // One block would mend all that are down to this cell.
      ++pairing.goals_missed;
      left.keep([&](const Goal& goal) { return (goal.cells & tightest.cells) == 0; });
      continue;
    }
    const Cells pair = best_pair(tightest, left);
    pairing.cells |= pair;
    left.keep([&](Goal& goal) {
      const Cells shared = goal.cells & pair;
      goal = {goal.cells & ~pair, goal.size - static_cast<int>(shared != 0)};
      return shared != pair;
    });
  }
  return pairing;
}

}  // namespace noughts::engine::proof
