#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/ultimate/engine/weights.hpp"

namespace noughts::engine::ultimate {

/// A position's features, already summed for each board, the setting and each summary.
inline constexpr std::size_t part_count = 9 + 1 + features::summaries;
using Parts = std::array<const Sums*, part_count>;

struct Outputs {
  int value;      ///< In `weight_one` squared.
  int log_doubt;  ///< In the scale of `Units`.

  bool operator==(const Outputs&) const = default;
};

/// The network's arithmetic for one instruction set. All give the very same numbers.
struct Kernels {
  const char* name;
  void (*add)(std::span<const Sums* const> rows, Sums& total);
  /// Also fills `products`.
  Outputs (*evaluate)(const Parts& parts, const ValueHead& head, Products& products);
  int (*dot)(const Products& products, const Products& weights);
};

/// The fastest that this processor can run.
Kernels best_kernels();

/// All that it can run, ending with the plain C++ that defines the results.
std::vector<Kernels> usable_kernels();

}  // namespace noughts::engine::ultimate
