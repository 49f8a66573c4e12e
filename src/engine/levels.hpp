#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/analysis.hpp"

/// How `skilled` and `expert` fall short in a game, in the ways that people do.
namespace noughts::engine {

struct Fallibility {
  int depth = 0;          ///< It sees no further.
  double vagueness = 0;   ///< It misjudges each move's expectation by up to this.
  double temptation = 0;  ///< It overrates by this the move that looks best on the spot.
};

/// Now and then a level moves too quickly.
struct Level {
  Fallibility usual;
  Fallibility hasty{};
  int moves_per_haste = 0;  ///< 0 for never.
};

struct Levels {
  Level skilled;
  Level expert;
  std::size_t moves_weighed = all_moves;
  std::optional<std::uint64_t> most_nodes{};
  /// A search proves nothing against a move that loses only if chance goes against it.
  bool avoids_gambles = false;
};

}  // namespace noughts::engine
