#pragma once

#include <array>
#include <optional>

#include "rules/grid.hpp"

namespace noughts {

/// The small board in which a cell of the 9x9 grid lies.
constexpr Square board_of(Cell cell) { return Square::at({cell.column / 3, cell.row / 3}); }

/// A cell's place within its small board, which also names the board of the next move.
constexpr Square square_of(Cell cell) { return Square::at({cell.column % 3, cell.row % 3}); }

constexpr Cell cell_in(Square board, Square square) {
  return {(board.cell().column * 3) + square.cell().column,
          (board.cell().row * 3) + square.cell().row};
}

constexpr Cell centre_of(Square board) { return cell_in(board, Square(5)); }

/// Where a move would send the opponent.
struct Destination {
  std::array<bool, 9> boards{};  ///< By `Square::index`: one, all open ones, or none after the end.
  bool by_chance = false;
};

/// Ultimate: nine classic grids, and a tenth that records who won each.
class UltimateBoard {
 public:
  UltimateBoard(UltimateRules rules, Mark first) : rules_(rules), turn_(first) {}

  UltimateRules rules() const { return rules_; }
  static Size size() { return ultimate_size; }
  Mark turn() const { return turn_; }
  Outcome outcome() const { return outcome_; }
  std::optional<Mark> at(Cell cell) const;

  const ClassicGrid& small(Square board) const { return boards_[board.index()]; }
  std::optional<Mark> owner(Square board) const { return owners_.at(board.cell()); }
  bool is_open(Square board) const { return !owner(board) && small(board).empty_cells() > 0; }
  int open_boards() const;
  int boards_won(Mark mark) const;

  /// The board that must be played; none when the choice is free.
  std::optional<Square> required_board() const { return required_; }
  bool is_playable(Square board) const;

  /// `cell` must be legal.
  Destination destination(Cell cell) const;

  /// The rules draw no random numbers: whoever hosts the game answers this with `send_to`.
  bool awaits_chance() const { return awaits_chance_; }
  /// `board` must be open.
  void send_to(Square board);

  /// The centres of the three boards.
  std::optional<Run> winning_line() const;

  std::optional<Illegal> check(Cell cell) const;
  int legal_count() const;

  void for_each_legal(auto&& visit) const {
    for (const Square board : all_squares) {
      if (!is_playable(board)) continue;
      for (const Square square : all_squares) {
        if (small(board).content(square.cell()) == Content::empty) visit(cell_in(board, square));
      }
    }
  }

  /// `cell` must be legal.
  void play(Cell cell);

 private:
  Outcome judge_after_closing(Square board) const;
  void send_after(Cell cell);

  std::array<ClassicGrid, 9> boards_;
  ClassicGrid owners_;
  std::optional<Square> required_;
  Square last_board_{5};
  UltimateRules rules_;
  Mark turn_;
  Outcome outcome_ = Outcome::open;
  bool awaits_chance_ = false;
};

}  // namespace noughts
