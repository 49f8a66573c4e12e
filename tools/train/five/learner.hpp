#pragma once

#include <memory>
#include <span>

#include "board/random.hpp"
#include "train/errors.hpp"
#include "train/five/example.hpp"

namespace noughts::train::five {

/// The network in floating point, and the optimiser that fits it to examples.
class Learner {
 public:
  /// Starts from random weights.
  explicit Learner(Random random);
  ~Learner();

  void start_from(const lines::Weights& weights);

  /// One step of the optimiser.
  Errors learn(std::span<const Example> batch, float rate);

  std::unique_ptr<lines::Weights> quantised() const;

  /// All of its state, to be saved and read back.
  std::span<std::byte> bytes();

 private:
  struct State;
  struct Desk;
  std::unique_ptr<State> state_;
  std::unique_ptr<Desk> desk_;
};

}  // namespace noughts::train::five
