#pragma once

#include <vector>

#include "games/catalogue.hpp"

namespace noughts::cli {

/// The columns and rows of a board that are shown, in rising order.
struct Viewport {
  static constexpr int gap = -1;  ///< Stands for empty lines that were left out.

  std::vector<int> columns;
  std::vector<int> rows;
};

/// At most `cells`, with `focus` as near the middle as the edges allow.
Viewport viewport_around(Cell focus, Size cells, Size board);

/// A board that fits a page, whole; else its marks and a margin of one cell.
Viewport viewport_of_marks(const Position& position);

}  // namespace noughts::cli
