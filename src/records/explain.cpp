#include "records/explain.hpp"

#include "base/unicode.hpp"
#include "records/names.hpp"

namespace noughts {

std::string cell_label(Size size, Cell cell) {
  if (size != classic.size) return cell_name(cell);
  return std::to_string(Square::at(cell).digit()) + " (" + cell_name(cell) + ")";
}

Message board_label(Square board) {
  return message("{0} ({1} to {2})", board.digit(), cell_name(cell_in(board, Square(7))),
                 cell_name(cell_in(board, Square(3))));
}

Message explain(Illegal illegal, const Position& position, Cell cell) {
  switch (illegal) {
    case Illegal::game_over: return message("The game is already over.");
    case Illegal::chance_pending:
      return message("A board must be drawn first. Add it as @1 to @9.");
    case Illegal::off_board: return explain_off_board(cell_name(cell), position.size());
    case Illegal::closed_board:
      return message("Cell {0} is in board {1}, which is closed.", cell_name(cell),
                     board_of(cell).digit());
    case Illegal::wrong_board: {
      const Square required = position.ultimate()->required_board().value_or(board_of(cell));
      return message("Cell {0} is in the wrong board: this move must be in board {1}.",
                     cell_name(cell), board_label(required));
    }
    case Illegal::taken: break;
  }
  return message("Cell {0} is already taken.", cell_label(position.size(), cell));
}

Message explain_off_board(std::string_view cell, Size size) {
  return message("Cell {0} is off the board, which runs from a1 to {1}.", excerpt(cell),
                 cell_name({size.width - 1, size.height - 1}));
}

}  // namespace noughts
