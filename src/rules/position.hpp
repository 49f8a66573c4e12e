#pragma once

#include <optional>
#include <variant>

#include "rules/line_board.hpp"
#include "rules/ultimate_board.hpp"

namespace noughts {

/// A move as a game remembers it.
struct Move {
  Cell cell;
  std::optional<Square> drawn{};  ///< The board that chance chose after it, in nine-in-one.

  bool operator==(const Move&) const = default;
};

/// The board of any game, as a copyable value. Hot loops `visit` it once and work on the real type.
template <class Cells>
class BasicPosition {
 public:
  /// `rules` must be possible, and must fit `Cells`.
  explicit BasicPosition(const Ruleset& rules, Mark first = Mark::x)
      : board_(std::visit([&](auto kind) { return make_board(kind, first); }, rules)) {}
  explicit BasicPosition(LineBoard<Cells> board) : board_(std::move(board)) {}

  decltype(auto) visit(auto&& visitor) const { return std::visit(visitor, board_); }

  /// Null in k in a row.
  const UltimateBoard* ultimate() const { return std::get_if<UltimateBoard>(&board_); }

  /// Only in k in a row.
  const Grid<Cells>& grid() const { return std::get<LineBoard<Cells>>(board_).grid(); }

  Ruleset rules() const {
    return visit([](const auto& board) { return Ruleset(board.rules()); });
  }
  Size size() const {
    return visit([](const auto& board) { return board.size(); });
  }
  Mark turn() const {
    return visit([](const auto& board) { return board.turn(); });
  }
  Outcome outcome() const {
    return visit([](const auto& board) { return board.outcome(); });
  }
  std::optional<Mark> at(Cell cell) const {
    return visit([&](const auto& board) { return board.at(cell); });
  }
  std::optional<Run> winning_line() const {
    return visit([](const auto& board) { return board.winning_line(); });
  }
  std::optional<Illegal> check(Cell cell) const {
    return visit([&](const auto& board) { return board.check(cell); });
  }
  int legal_count() const {
    return visit([](const auto& board) { return board.legal_count(); });
  }
  void for_each_legal(auto&& visit_cell) const {
    visit([&](const auto& board) { board.for_each_legal(visit_cell); });
  }

  bool awaits_chance() const { return ultimate() != nullptr && ultimate()->awaits_chance(); }
  bool may_send_to(Square board) const { return awaits_chance() && ultimate()->is_open(board); }

  /// `cell` must be legal.
  void play(Cell cell) {
    std::visit([&](auto& board) { board.play(cell); }, board_);
  }

  /// `may_send_to(board)` must hold.
  void send_to(Square board) {
    if (auto* nine = std::get_if<UltimateBoard>(&board_)) nine->send_to(board);
  }

  /// Plays a remembered move. After `false` the position is of no further use.
  bool replay(const Move& move) {
    if (check(move.cell)) return false;
    play(move.cell);
    if (!move.drawn) return true;
    if (!may_send_to(*move.drawn)) return false;
    send_to(*move.drawn);
    return true;
  }

 private:
  using Board = std::variant<LineBoard<Cells>, UltimateBoard>;

  static Board make_board(LineRules rules, Mark first) { return LineBoard<Cells>(rules, first); }
  static Board make_board(UltimateRules rules, Mark first) { return UltimateBoard(rules, first); }

  Board board_;
};

using Position = BasicPosition<HeapCells>;

}  // namespace noughts
