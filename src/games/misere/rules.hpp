#pragma once

#include "board/game_board.hpp"
#include "board/grid.hpp"

namespace noughts {

struct MisereRules {
  bool operator==(const MisereRules&) const = default;
};

/// 3x3. Whoever makes three in a row loses, with the ninth move too.
class MisereBoard : public BoardDefaults {
 public:
  using Rules = MisereRules;
  static constexpr Size size_of(Rules /*rules*/) { return classic.size; }

  MisereBoard(Rules /*rules*/, Mark first) : turn_(first) {}

  static Rules rules() { return {}; }
  Mark turn() const { return turn_; }
  std::optional<Mark> at(Cell cell) const { return grid_.at(cell); }
  /// The loser's.
  std::optional<Run> winning_line() const { return line_; }
  int legal_count() const { return line_ ? 0 : grid_.empty_cells(); }

  Outcome outcome() const {
    if (line_) return win_for(turn_);
    return grid_.empty_cells() == 0 ? Outcome::draw : Outcome::open;
  }

  std::optional<Illegal> check(Cell cell) const {
    if (outcome() != Outcome::open) return Illegal::game_over;
    if (!classic.size.contains(cell)) return Illegal::off_board;
    return at(cell) ? std::optional(Illegal::taken) : std::nullopt;
  }

  void for_each_legal(auto&& visit) const {
    for (const Square square : all_squares) {
      if (!check(square.cell())) visit(square.cell());
    }
  }

  /// Whether the side to move would lose at once with `cell`.
  bool makes_line(Cell cell) const { return grid_.wins_at(cell, turn_); }

  void play(Cell cell) {
    line_ = grid_.line_through(cell, turn_);
    grid_.place(cell, turn_);
    turn_ = other(turn_);
  }

 private:
  ClassicGrid grid_;
  Mark turn_;
  std::optional<Run> line_;
};

}  // namespace noughts
