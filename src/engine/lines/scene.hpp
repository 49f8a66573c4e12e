#pragma once

#include <vector>

#include "engine/budget.hpp"
#include "engine/lines/evaluator.hpp"
#include "engine/lines/layout.hpp"
#include "engine/lines/neighbourhood.hpp"

namespace noughts::engine::lines {

/// Which quiet moves a search may try.
enum class Scope : std::uint8_t {
  near_stones,
  /// Every cell, unless the board is huge. It is slower, but can prove that all moves lose.
  everywhere,
};

/// Each thread has its own scene, so a huge board allows only a few.
Limits with_affordable_threads(Limits limits, Size size);

/// One thread's picture of a position.
struct Scene {
  /// Five in a row uses `network`, or else the trained one.
  explicit Scene(const LineRules& rules, const Network* network = nullptr);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  ~Scene() = default;

  /// Places the stones, and picks the cells to look at. False if the counter ran out first.
  bool arrange(const Layout& layout, Scope scope, NodeCounter& counter);

  /// The empty cells of the neighbourhood, not yet rated.
  void list_candidates(std::vector<Candidate>& candidates);

  Board board;
  Evaluator evaluator;
  Neighbourhood neighbourhood;
};

}  // namespace noughts::engine::lines
