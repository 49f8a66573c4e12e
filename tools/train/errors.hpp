#pragma once

namespace noughts::train {

/// Means over a batch, taken before learning from it.
struct Errors {
  double value = 0;  ///< The squared error of the expectation.
  double steps = 0;  ///< The cross-entropy of the best step.
};

}  // namespace noughts::train
