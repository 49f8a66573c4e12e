#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "cli/engine/gomocup_terms.hpp"
#include "games/catalogue.hpp"

namespace noughts::cli {

/// The protocol's words are never translated, so its refusals are plain text.
template <class T = void>
using Checked = tl::expected<T, std::string>;

template <class... Arguments>
auto refusal(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return tl::unexpected(fmt::format(pattern, std::forward<Arguments>(arguments)...));
}

/// The stones as a Gomocup manager has given them. Either side may have any number.
class GomocupBoard {
 public:
  static constexpr Mark own = Mark::x;

  explicit GomocupBoard(Size size) : grid_({.size = size, .length = gomoku.length}) {}

  Size size() const { return grid_.rules().size; }
  std::size_t count() const { return cells_.size(); }

  /// The manager's x and y.
  std::pair<int, int> coordinates_of(Cell cell) const { return {cell.column, flipped(cell.row)}; }
  std::string name_of(Cell cell) const {
    return fmt::format("{},{}", cell.column, flipped(cell.row));
  }
  /// Whose turn it is, if the two sides have taken turns.
  Mark next_mover() const {
    return cells_.empty() ? own : other(grid_.at(cells_.back()).value_or(own));
  }

  Checked<> add(int x, int y, Mark mark);
  Checked<> remove(int x, int y);
  /// Adds a stone on an empty cell, and gives its coordinates.
  std::string play(Cell cell, Mark mark);
  /// The two sides' stones change hands.
  void swap();

  /// With `mover` to move.
  Checked<Position> position(const GomocupTerms& terms, Mark mover = own) const;

 private:
  int flipped(int row) const { return size().height - 1 - row; }

  Grid<HeapCells> grid_;
  std::vector<Cell> cells_;
};

}  // namespace noughts::cli
