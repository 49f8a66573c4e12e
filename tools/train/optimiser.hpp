#pragma once

#include <algorithm>
#include <cmath>

#include "board/random.hpp"

namespace noughts::train {

struct Tuning {
  float weight_decay = 0;
  float largest_weight = 0;
};

/// AdamW. `Parameters::all()` gives all of a network's numbers as one Eigen array.
template <class Parameters>
struct Optimiser {
  Parameters weights;
  Parameters slopes;  ///< Of the loss, summed over a batch.
  Parameters mean_slopes;
  Parameters variances;
  /// A running mean of the recent weights, which plays better than the last.
  Parameters mean_weights;
  int steps = 0;

  void clear() {
    for (Parameters* each : {&weights, &slopes, &mean_slopes, &variances}) each->all().setZero();
  }

  /// Takes one step, and clears the slopes.
  void descend(float rate, const Tuning& tuning) {
    constexpr float momentum = 0.9F;
    constexpr float variance_memory = 0.995F;
    constexpr float mean_memory = 0.997F;
    const auto age = static_cast<float>(++steps);
    mean_slopes.all() += (1 - momentum) * (slopes.all() - mean_slopes.all());
    variances.all() += (1 - variance_memory) * (slopes.all().square() - variances.all());
    const float stride =
        rate * std::sqrt(1 - std::pow(variance_memory, age)) / (1 - std::pow(momentum, age));
    weights.all() = (((1 - (rate * tuning.weight_decay)) * weights.all()) -
                     (stride * mean_slopes.all() * (variances.all() + 1e-6F).rsqrt()))
                        .max(-tuning.largest_weight)
                        .min(tuning.largest_weight);
    mean_weights.all() +=
        std::max(1 - mean_memory, 8 / (7 + age)) * (weights.all() - mean_weights.all());
    // Not quite zero, or the means of unused weights would sink to subnormal numbers, which are
    // slow.
    slopes.all() = 1e-15F;
  }
};

/// Fills an Eigen matrix with first weights, from `-spread` to `spread`.
void scatter(auto& numbers, float spread, Random& random) {
  for (float& number : numbers.reshaped()) {
    number = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
  }
}

template <class Whole>
Whole whole(float number, int one) {
  return static_cast<Whole>(std::lround(number * static_cast<float>(one)));
}

}  // namespace noughts::train
