#pragma once

#include <cstdint>
#include <vector>

#include "engine/transposition_table.hpp"
#include "train/five/example.hpp"

namespace noughts::train::five {

/// The networks of all variants, from the same weights.
class Networks {
 public:
  explicit Networks(const lines::Weights& weights) {
    for (const lines::Variant variant : lines::all_variants)
      networks_.emplace_back(weights, variant);
  }

  const lines::Network& of(lines::Variant variant) const {
    return networks_[static_cast<std::size_t>(variant)];
  }

 private:
  std::vector<lines::Network> networks_;
};

/// One game of the engine against itself, in any variant, at `nodes` a move, with some side lines.
std::vector<Example> play_game(const Networks& networks, engine::TranspositionTable& table,
                               std::uint64_t nodes, Random& random);

}  // namespace noughts::train::five
