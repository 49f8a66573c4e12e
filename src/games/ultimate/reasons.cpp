#include <algorithm>

#include "games/ultimate/game.hpp"

namespace noughts {

Message Ultimate::reason_for(const Board& board, Cell cell, const engine::Value& value) {
  const std::string name = cell_name(cell);
  if (auto reason = proved_reason(name, value)) return std::move(*reason);
  if (takes_board(board, cell)) return message("{0} takes a small board.", name);
  if (serves(Aim::block, board, cell))
    return message("{0} blocks the other player's line in that small board.", name);
  bool had_choice = false;
  board.for_each_legal(
      [&](Cell move) { had_choice = had_choice || gives_board_away(board, move); });
  const bool names_a_board = std::ranges::count(board.destination(cell).boards, true) == 1;
  if (had_choice && names_a_board && !gives_board_away(board, cell))
    return message("{0} sends the other player to a board that they cannot win yet.", name);
  return estimated_reason(name);
}

bool Ultimate::takes_board(const Board& board, Cell cell) {
  return !board.at(cell) && serves(Aim::win, board, cell);
}

bool Ultimate::gives_board_away(const Board& board, Cell cell) {
  const Destination destination = board.destination(cell);
  Board next = board;
  next.play(cell);
  return std::ranges::any_of(all_squares, [&](Square small) {
    return destination.boards[small.index()] &&
           std::ranges::any_of(all_squares, [&](Square square) {
             return takes_board(next, cell_in(small, square));
           });
  });
}

}  // namespace noughts
