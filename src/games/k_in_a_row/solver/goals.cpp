#include "games/k_in_a_row/solver/goals.hpp"

namespace noughts::engine::proof {

void take(const Goals& goals, std::size_t cell, Goals& result) {
  for (const Goal& goal : goals) {
    result.add_if((goal.cells & only(cell)) != 0, {goal.cells & ~only(cell), goal.size - 1});
  }
  const Goal* const shrunk_end = result.end();
  for (const Goal& goal : goals) {
    // A goal through the cell holds its own shrunken self, and so is left out too.
    unsigned holds_another = 0;
    for (const Goal* shrunk = result.begin(); shrunk != shrunk_end; ++shrunk) {
      holds_another |= (shrunk->cells & ~goal.cells) == 0 ? 1U : 0U;
    }
    result.add_if(holds_another == 0, goal);
  }
}

void spoil(const Goals& goals, std::size_t cell, Goals& result) {
  for (const Goal& goal : goals) result.add_if((goal.cells & only(cell)) == 0, goal);
}

void Survey::add(const Goals& goals) {
  for (const Goal& goal : goals) {
    const Weight weight = goal.weight();
    total_ += weight;
    cells_ |= goal.cells;
    for (Cells rest = goal.cells; rest != 0; rest = without_first(rest)) {
      weights_[first_of(rest)] += weight;
      companions_[first_of(rest)] &= goal.cells;
    }
  }
}

Cells Survey::undominated() const {
  Cells kept = cells_;
  for (Cells rest = cells_; rest != 0; rest = without_first(rest)) {
    const std::size_t cell = first_of(rest);
    kept &= (betters(cell) & kept) != 0 ? ~only(cell) : ~Cells{0};
  }
  return kept;
}

std::size_t Survey::heaviest(Cells among) const {
  std::uint64_t best = 0;
  for (; among != 0; among = without_first(among)) {
    const std::size_t cell = first_of(among);
    best = std::max(best, (static_cast<std::uint64_t>(weights_[cell]) * most_cells) + cell);
  }
  return best % most_cells;
}

}  // namespace noughts::engine::proof
