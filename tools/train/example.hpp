#pragma once

#include <array>
#include <cstddef>

#include "games/ultimate/engine/board.hpp"

namespace noughts::train {

using namespace engine::ultimate;

/// A position from self-play, with what the network should say about it.
struct Example {
  std::array<ShapeId, 9> shapes{};
  std::uint8_t required = 0;
  UltimateRules rules = UltimateRules::standard;
  Step best;
  bool best_matters = false;  ///< Not where every move loses.
  float expectation = 0;

  Board board() const { return {rules, shapes, required}; }
};

inline constexpr int symmetries = 8;

/// The same example on a turned or mirrored board.
Example transformed(const Example& example, int symmetry);

}  // namespace noughts::train
