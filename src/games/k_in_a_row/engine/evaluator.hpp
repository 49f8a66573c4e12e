#pragma once

#include <span>
#include <vector>

#include "engine/score.hpp"
#include "games/k_in_a_row/engine/kernels.hpp"

namespace noughts::engine::lines {

/// Judges the positions along a board's path: by the network in five in a row, and otherwise by the
/// promise of each side's windows.
class Evaluator {
 public:
  /// `board` must be empty. There is a `network` if and only if it is for five in a row.
  Evaluator(const Board& board, const Network* network, const Kernels& kernels = best_kernels());

  /// Takes in the board's latest move. It must have followed those before.
  void follow();
  /// Call just before `Board::settle`.
  void settle() { pools_.front() = pools_[board_.path().size()]; }

  /// The position must have been followed.
  Score evaluate(Mark mover);
  /// For the position and the mover that were evaluated last.
  void rate(Mark mover, std::span<Candidate> candidates) const;

 private:
  const Board& board_;
  const Network* network_;
  Kernels kernels_;
  std::vector<Pool> pools_;  ///< For each length of the path.
  Row units_{};
};

}  // namespace noughts::engine::lines
