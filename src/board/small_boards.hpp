#pragma once

#include <array>
#include <optional>

#include "board/cell.hpp"
#include "board/mark.hpp"

/// A 9x9 board that is divided into nine of 3x3, as notation, saved games and the protocol know it.
namespace noughts {

/// The small board in which a cell lies.
constexpr Square board_of(Cell cell) { return Square::at({cell.column / 3, cell.row / 3}); }
/// A cell's place within its small board.
constexpr Square square_of(Cell cell) { return Square::at({cell.column % 3, cell.row % 3}); }

constexpr Cell cell_in(Square board, Square square) {
  return {(board.cell().column * 3) + square.cell().column,
          (board.cell().row * 3) + square.cell().row};
}
constexpr Cell centre_of(Square board) { return cell_in(board, Square(5)); }

struct SmallBoard {
  Square square;
  std::optional<Mark> owner;
  bool is_open = false;
  bool is_playable = false;
};

/// Where a move would send the opponent.
struct Destination {
  std::array<bool, 9> boards{};  ///< By `Square::index`: one, all open ones, or none after the end.
  bool by_chance = false;
};

}  // namespace noughts
