#pragma once

#include <vector>

#include "board/grid.hpp"

namespace noughts::engine::lines {

struct Stone {
  Cell cell;
  Mark mark;
};

/// Stones on a board, in any numbers, with no line among them and an empty cell left.
struct Layout {
  LineRules rules;
  std::vector<Stone> stones;
  Mark mover = Mark::x;
};

Layout layout_of(const Grid<HeapCells>& grid, Mark mover);

}  // namespace noughts::engine::lines
