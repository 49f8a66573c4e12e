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
  void settle();

  /// For these two, the position must have been followed.
  Score evaluate(Mark mover);
  void rate(Mark mover, std::span<Candidate> candidates);

 private:
  /// Brings the lines' sums to where they stand after so many moves of the path.
  void grow_to(std::size_t height);

  const Board& board_;
  const Network* network_;
  Kernels kernels_;
  std::vector<Step> steps_;  ///< For each length of the path.
  LineSums lines_;
  /// The steps that are in `lines_`. Most moves end a line of play, and are never added.
  std::size_t grown_ = 0;
  Row units_{};
};

}  // namespace noughts::engine::lines
