#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace noughts {

struct Direction {
  int columns = 0;
  int rows = 0;

  constexpr Direction operator*(int steps) const { return {columns * steps, rows * steps}; }
  constexpr Direction operator-() const { return *this * -1; }
  bool operator==(const Direction&) const = default;
};

/// The four ways in which a line can lie.
inline constexpr std::array<Direction, 4> line_directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// Counted from 0 at the bottom left, so `a1` is {0, 0}.
struct Cell {
  int column = 0;
  int row = 0;

  constexpr Cell operator+(Direction step) const {
    return {column + step.columns, row + step.rows};
  }
  auto operator<=>(const Cell&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  /// Row by row from `a1`, for each `index` below the area.
  constexpr Cell cell_at(int index) const { return {index % width, index / width}; }
  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
  }
  bool operator==(const Size&) const = default;
};

/// A board of this size has the digits 1 to 9 for its cells.
inline constexpr Size keypad_size{3, 3};

/// Evenly spaced cells in a straight line.
struct Run {
  Cell first;
  Direction step;
  int length = 0;

  constexpr Cell operator[](int index) const { return first + step * index; }
  constexpr Cell last() const { return (*this)[length - 1]; }
  constexpr bool contains(Cell cell) const {
    for (int index = 0; index < length; ++index) {
      if ((*this)[index] == cell) return true;
    }
    return false;
  }
  bool operator==(const Run&) const = default;
};

/// One of the nine places of a 3x3 arrangement: a classic cell, or a small board of Ultimate.
///
///     1 2 3
///     4 5 6
///     7 8 9
class Square {
 public:
  /// `digit` is 1 to 9.
  constexpr explicit Square(int digit) : digit_(static_cast<std::uint8_t>(digit)) {}
  static constexpr Square at(Cell cell) { return Square(((2 - cell.row) * 3) + cell.column + 1); }

  constexpr int digit() const { return digit_; }
  constexpr std::size_t index() const { return digit_ - 1U; }
  constexpr Cell cell() const { return {(digit_ - 1) % 3, 2 - ((digit_ - 1) / 3)}; }
  bool operator==(const Square&) const = default;

 private:
  std::uint8_t digit_;
};

inline constexpr std::array all_squares{Square(1), Square(2), Square(3), Square(4), Square(5),
                                        Square(6), Square(7), Square(8), Square(9)};

}  // namespace noughts
