#pragma once

#include <memory>
#include <span>

#include "games/ultimate/engine/weights.hpp"
#include "train/errors.hpp"
#include "train/example.hpp"

namespace noughts::train {

/// The network in floating point, and the optimiser that fits it to examples.
class Learner {
 public:
  /// Starts from random weights.
  explicit Learner(Random random);
  ~Learner();

  /// One step of AdamW.
  Errors learn(std::span<const Example> batch, float rate);

  /// A running mean of the recent weights, which plays better than the last, in whole numbers.
  std::unique_ptr<Weights> quantised() const;

  /// Goes on from trained weights, in place of its own.
  void start_from(const Weights& weights);

  /// All of its state, to be saved and read back.
  std::span<std::byte> bytes();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace noughts::train
