#pragma once

#include <map>
#include <optional>

#include "board/grid.hpp"
#include "engine/analysis.hpp"

namespace noughts::engine::proof {

/// An open position's result for the side to move, and that of each move for which there was time.
struct ProvedMoves {
  Proof::Result result = Proof::Result::draw;
  Cell best;  ///< It keeps the result.
  std::map<Cell, Proof::Result> results{};
  std::uint64_t nodes = 0;

  std::optional<Proof::Result> of(Cell cell) const {
    const auto found = results.find(cell);
    return found != results.end() ? std::optional(found->second) : std::nullopt;
  }
};

/// On one thread. None if the position is too large, or a limit came first.
std::optional<ProvedMoves> prove_moves(const Grid<HeapCells>& grid, Mark mover,
                                       const Limits& limits);

}  // namespace noughts::engine::proof
