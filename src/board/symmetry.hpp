#pragma once

#include "board/cell.hpp"

namespace noughts {

/// The ways to turn or mirror a board onto itself.
constexpr int symmetry_count(Size size) { return size.width == size.height ? 8 : 4; }

/// `symmetry` counts from 0, which changes nothing.
constexpr Cell image_of(Cell cell, Size size, int symmetry) {
  if (symmetry % 2 == 1) cell.column = size.width - 1 - cell.column;
  if (symmetry % 4 >= 2) cell.row = size.height - 1 - cell.row;
  return symmetry >= 4 ? Cell{cell.row, cell.column} : cell;
}

}  // namespace noughts
