#include "games/perft.hpp"

namespace noughts {
namespace {

template <GameBoard Board>
std::uint64_t count_paths(Board& board, int depth) {
  std::uint64_t paths = 0;
  if (board.awaits_chance()) {
    // A drawn board is not a move, but each leads to moves of its own.
    for_each_drawn(board, [&](Board& next) { paths += count_paths(next, depth); });
    return paths;
  }
  if (depth == 1) return static_cast<std::uint64_t>(board.legal_count());
  board.for_each_legal([&](Cell cell) {
    // A copy of a large board would cost far more than the move.
    if constexpr (requires { board.take_back(cell); }) {
      board.play(cell);
      paths += count_paths(board, depth - 1);
      board.take_back(cell);
    } else {
      Board next = board;
      next.play(cell);
      paths += count_paths(next, depth - 1);
    }
  });
  return paths;
}

}  // namespace

std::uint64_t count_move_paths(const Ruleset& rules, int depth) {
  if (depth == 0) return 1;
  if (depth > size_of(rules).area()) return 0;
  return Position(rules).visit([&](auto board) { return count_paths(board, depth); });
}

}  // namespace noughts
