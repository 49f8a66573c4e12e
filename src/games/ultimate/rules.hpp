#pragma once

#include <array>
#include <optional>

#include "board/game_board.hpp"
#include "board/grid.hpp"

namespace noughts {

enum class UltimateRules : std::uint8_t {
  standard,
  count,        ///< With no line, more small boards win.
  nine_in_one,  ///< A move sent to a closed board goes to an open one by chance.
};

inline constexpr Size ultimate_size{9, 9};

/// Ultimate: nine classic grids, and a tenth that records who won each. A cell's place within its
/// small board names the board of the next move.
class UltimateBoard : public BoardDefaults {
 public:
  using Rules = UltimateRules;
  static constexpr Size size_of(Rules /*rules*/) { return ultimate_size; }

  UltimateBoard(UltimateRules rules, Mark first) : rules_(rules), turn_(first) {}

  UltimateRules rules() const { return rules_; }
  Mark turn() const { return turn_; }
  Outcome outcome() const { return outcome_; }
  std::optional<Mark> at(Cell cell) const;

  const ClassicGrid& small(Square board) const { return boards_[board.index()]; }
  std::optional<Mark> owner(Square board) const { return owners_.at(board.cell()); }
  bool is_open(Square board) const { return !owner(board) && small(board).empty_cells() > 0; }
  int open_boards() const;
  int boards_won(Mark mark) const;

  std::optional<SmallBoard> small_board_at(Cell cell) const;
  std::optional<Square> required_board() const { return required_; }
  bool is_playable(Square board) const;

  Destination destination(Cell cell) const;

  bool awaits_chance() const { return awaits_chance_; }
  bool may_send_to(Square board) const { return awaits_chance_ && is_open(board); }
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
