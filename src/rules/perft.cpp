#include "rules/perft.hpp"

#include "rules/position.hpp"

namespace noughts {
namespace {

// Moves are taken back here, since a copy of a large board would cost far more than the move.
std::uint64_t count_paths(LineBoard<HeapCells>& board, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(board.legal_count());
  std::uint64_t paths = 0;
  board.for_each_legal([&](Cell cell) {
    board.play(cell);
    paths += count_paths(board, depth - 1);
    board.take_back(cell);
  });
  return paths;
}

std::uint64_t count_paths(const UltimateBoard& board, int depth) {
  std::uint64_t paths = 0;
  if (board.awaits_chance()) {
    // A drawn board is not a move, but each leads to moves of its own.
    for (const Square drawn : all_squares) {
      if (!board.is_open(drawn)) continue;
      UltimateBoard next = board;
      next.send_to(drawn);
      paths += count_paths(next, depth);
    }
    return paths;
  }
  if (depth == 1) return static_cast<std::uint64_t>(board.legal_count());
  board.for_each_legal([&](Cell cell) {
    UltimateBoard next = board;
    next.play(cell);
    paths += count_paths(next, depth - 1);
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
