#pragma once

#include <string>
#include <string_view>

#include "board/cell.hpp"
#include "board/mark.hpp"

/// How cells and marks are written. Never translated.
namespace noughts {

/// a..z, aa, ab and so on.
inline std::string column_name(int column) {
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + ((rest - 1) % 26)));
  }
  return letters;
}

inline std::string cell_name(Cell cell) {
  return column_name(cell.column) + std::to_string(cell.row + 1);
}

/// "5 (b2)" on 3x3, where a person may have typed either; else "b2".
inline std::string cell_label(Size size, Cell cell) {
  if (size != keypad_size) return cell_name(cell);
  return std::to_string(Square::at(cell).digit()) + " (" + cell_name(cell) + ")";
}

constexpr std::string_view mark_name(Mark mark) { return mark == Mark::x ? "x" : "o"; }
/// In upper case, as it is shown to people.
constexpr std::string_view mark_label(Mark mark) { return mark == Mark::x ? "X" : "O"; }

}  // namespace noughts
