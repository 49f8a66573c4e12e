#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/cell.hpp"
#include "board/mark.hpp"

namespace noughts {

/// A rectangle, and how many marks make a line on it.
struct LineRules {
  static constexpr int longest_side = 1000;
  static constexpr int shortest_line = 2;
  static constexpr int longest_line = 64;

  Size size;
  int length = 0;
  bool exact = false;  ///< A line longer than `length` does not win.

  static constexpr int longest_line_on(Size board) {
    return std::min(longest_line, std::max(board.width, board.height));
  }
  static constexpr bool allows_side(int side) { return side >= 1 && side <= longest_side; }

  constexpr bool is_possible() const {
    return allows_side(size.width) && allows_side(size.height) && length >= shortest_line &&
           length <= longest_line_on(size);
  }
  constexpr bool wins(int run) const { return exact ? run == length : run >= length; }
  bool operator==(const LineRules&) const = default;
};

inline constexpr LineRules classic{.size = keypad_size, .length = 3};

enum class Content : std::uint8_t { empty, x, o, wall };

constexpr Content content_of(Mark mark) { return mark == Mark::x ? Content::x : Content::o; }

constexpr std::size_t walled_area(Size size) {
  const int cells = ((size.height + 2) * (size.width + 1)) + 1;
  return static_cast<std::size_t>(cells);
}

/// The two kinds of storage: any size on the heap, or 3x3 without one.
using HeapCells = std::vector<Content>;
using ClassicCells = std::array<Content, walled_area(classic.size)>;

/// Marks on a rectangle, and the lines that they make. It knows nothing of turns.
///
/// A wall surrounds the cells, so that a walk along a line needs no bounds check. One column of
/// wall serves as the right edge of a row and the left edge of the next:
///
///     # # # # #
///     # . . .
///     # . . .
///     # . . .
///     # # # #
template <class Cells>
class Grid {
 public:
  explicit Grid(LineRules rules = classic) : rules_(rules), empty_cells_(rules.size.area()) {
    if constexpr (requires { cells_.resize(0); }) cells_.resize(walled_area(rules.size));
    const auto [width, height] = rules.size;
    for (int column = -1; column <= width; ++column) {
      cells_[index({column, -1})] = cells_[index({column, height})] = Content::wall;
    }
    for (int row = 0; row < height; ++row) cells_[index({-1, row})] = Content::wall;
  }

  const LineRules& rules() const { return rules_; }
  int empty_cells() const { return empty_cells_; }

  /// `cell` may lie one step outside the board.
  Content content(Cell cell) const { return cells_[index(cell)]; }

  /// The storage as drawn above, bottom row first, for code that reads many cells at once.
  std::span<const Content> contents() const { return cells_; }
  std::size_t index(Cell cell) const {
    const int offset = ((cell.row + 1) * (rules_.size.width + 1)) + cell.column + 1;
    return static_cast<std::size_t>(offset);
  }

  std::optional<Mark> at(Cell cell) const {
    if (content(cell) == Content::empty) return std::nullopt;
    return content(cell) == Content::x ? Mark::x : Mark::o;
  }

  void place(Cell cell, Mark mark) {
    cells_[index(cell)] = content_of(mark);
    --empty_cells_;
  }

  void clear(Cell cell) {
    cells_[index(cell)] = Content::empty;
    ++empty_cells_;
  }

  /// Whether `mark` at `cell` makes a winning line, whether or not it stands there yet.
  bool wins_at(Cell cell, Mark mark) const {
    int wins = 0;
    for (const Direction step : line_directions) {
      wins += rules_.wins(run_through(cell, step, mark).length) ? 1 : 0;
    }
    return wins > 0;
  }

  /// The longest winning line that `mark` at `cell` makes.
  std::optional<Run> line_through(Cell cell, Mark mark) const {
    Run longest;
    for (const Direction step : line_directions) {
      const Run run = run_through(cell, step, mark);
      if (rules_.wins(run.length) && run.length > longest.length) longest = run;
    }
    return longest.length > 0 ? std::optional(longest) : std::nullopt;
  }

 private:
  int marks_beyond(Cell cell, Direction step, Mark mark) const {
    int count = 0;
    while (content(cell + step * (count + 1)) == content_of(mark)) ++count;
    return count;
  }

  Run run_through(Cell cell, Direction step, Mark mark) const {
    const int behind = marks_beyond(cell, -step, mark);
    return {cell + -step * behind, step, behind + 1 + marks_beyond(cell, step, mark)};
  }

  LineRules rules_;
  int empty_cells_;
  Cells cells_{};
};

using ClassicGrid = Grid<ClassicCells>;

}  // namespace noughts
