#pragma once

#include <algorithm>
#include <memory>

#include "engine/score.hpp"
#include "games/ultimate/engine/kernels.hpp"

namespace noughts::engine::ultimate {

struct Estimate {
  Score score;
  int doubt;  ///< How far from `score` the next few moves are likely to lead.
};

/// Runs the network for one thread: it judges positions, and says which steps look best.
///
/// A position has some sixty features, but they fall into fifteen parts, and a move changes few of
/// those. The sums of the parts that were met lately are kept, so nothing has to follow the moves.
class Evaluator {
 public:
  /// `weights` must outlive it.
  explicit Evaluator(const Weights& weights, Kernels kernels = best_kernels());

  /// `board` must be in play. `products` receives what `rate_steps` needs.
  Estimate evaluate(const Board& board, Products& products);

  /// Calls `visit(step, rating)` for each legal step. One that is rated `weight_one` higher is
  /// e times as likely to be the best.
  void rate_steps(const Board& board, const Products& products, auto&& visit) const {
    for_each_place(board.playable(), [&](std::size_t small) {
      const CellHead& head = weights_.cell_heads[small];
      for_each_place(board.shape(small).empty, [&](std::size_t cell) {
        const Step step = Step::at(small, cell);
        const int unit = head.biases.values[cell] + kernels_.dot(products, head.weights[cell]);
        visit(step, (unit / product_one) + weights_.step_biases[features::step_kind(board, step)]);
      });
    });
  }

 private:
  static constexpr unsigned slot_bits = 7;
  static constexpr std::size_t slots = 1U << slot_bits;

  /// The recent values of one part.
  struct Shelf {
    std::array<std::uint16_t, slots> labels;
    std::array<Sums, slots> sums;
  };

  const Sums* sums_of(std::size_t part, std::size_t label, auto&& list_features);

  const Weights& weights_;
  Kernels kernels_;
  std::unique_ptr<std::array<Shelf, part_count>> shelves_;
};

}  // namespace noughts::engine::ultimate
