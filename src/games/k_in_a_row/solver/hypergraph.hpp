#pragma once

#include <optional>
#include <vector>

#include "board/grid.hpp"
#include "games/k_in_a_row/solver/goals.hpp"

namespace noughts::engine::proof {

/// A line that a side can still make.
struct Line {
  Cells gaps = 0;
  Cells flanks = 0;  ///< Where its owner's stone would make it too long.

  auto operator<=>(const Line&) const = default;
};

/// All of a position that bears on its outcome.
struct Hypergraph {
  /// Those on some line. Where a longer line does not win a stone can do harm, so then all empty
  /// cells count.
  std::vector<Cell> cells;
  PerMark<std::vector<Line>> lines;
  bool is_exact = false;
  /// For each cell, those that the position's symmetries map it to.
  std::vector<Cells> images;
};

/// The position must be open. None if it has too many cells or lines left.
std::optional<Hypergraph> hypergraph_of(const Grid<HeapCells>& grid);

/// A move that keeps a draw, where lines are so scarce that both sides can block them all by Erdős
/// and Selfridge's rule. It suits long lines on boards that are too large for a `Hypergraph`.
std::optional<Cell> draw_by_scarcity(const Grid<HeapCells>& grid, Mark mover);

}  // namespace noughts::engine::proof
