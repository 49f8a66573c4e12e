#include "games/k_in_a_row/engine/search_state.hpp"

#include <algorithm>
#include <functional>

namespace noughts::engine::lines {
namespace {

/// On a board of this area or less, nowhere is far from the stones.
constexpr int small_area = 64;
/// No search starts from more cells than this, so that a node's cost is bounded.
constexpr int most_candidates = 400;
/// Placing so many stones is too quick to be worth a limit.
constexpr std::size_t free_stones = 256;

void keep_best_candidates(SearchState& state, Mark mover) {
  std::vector<Candidate> candidates;
  state.list_candidates(candidates);
  if (std::ssize(candidates) > most_candidates) {
    state.evaluator.rate(mover, candidates);
    const auto merit = [](const Candidate& one) { return std::pair(one.rating, one.place); };
    std::ranges::partial_sort(candidates, candidates.begin() + most_candidates, std::greater(),
                              merit);
    candidates.resize(most_candidates);
  }
  state.neighbourhood.clear();
  for (const Candidate& candidate : candidates) state.neighbourhood.add(candidate.place);
}

const Network* network_for(const Board& board, Fouls fouls, const Network* wanted) {
  if (!board.is_five()) return nullptr;
  return wanted != nullptr ? wanted : &trained_network(variant_of(board.rules(), fouls));
}

}  // namespace

Limits with_affordable_threads(Limits limits, Size size) {
  constexpr int most_cells = 4'000'000;
  limits.threads = std::min(limits.threads, most_cells / size.area());
  return limits;
}

SearchState::SearchState(const LineRules& rules, const Network* network, Fouls fouls)
    : board(rules, fouls),
      evaluator(board, network_for(board, fouls, network)),
      neighbourhood(board) {}

bool SearchState::arrange(const Layout& layout, Scope scope, NodeCounter& counter) {
  std::size_t placed = 0;
  for (const auto& [cell, mark] : layout.stones) {
    if (++placed > free_stones && !counter.count()) return false;
    board.play(board.place_of(cell), mark);
    evaluator.follow();
    evaluator.settle();
    board.settle();
    neighbourhood.add_around(board.place_of(cell));
  }
  const Size size = layout.rules.size;
  if (board.can_foul(layout.mover) && !layout.stones.empty()) {
    std::vector<Candidate> near;
    list_candidates(near);
    drop_forbidden(near, layout.mover);
    if (near.empty()) scope = Scope::everywhere;
  }
  if (size.area() <= (scope == Scope::everywhere ? most_candidates : small_area)) {
    for (int index = 0; index < size.area(); ++index) {
      neighbourhood.add(board.place_of(size.cell_at(index)));
    }
  } else if (layout.stones.empty()) {
    neighbourhood.add(board.place_of({size.width / 2, size.height / 2}));
  }
  keep_best_candidates(*this, layout.mover);
  return true;
}

void SearchState::list_candidates(std::vector<Candidate>& candidates) {
  const auto places = neighbourhood.places();
  candidates.resize(places.size());
  std::size_t count = 0;
  for (const Place place : places) {
    candidates[count].place = place;
    count += board[place].is_empty() ? 1U : 0U;
  }
  candidates.resize(count);
}

}  // namespace noughts::engine::lines
