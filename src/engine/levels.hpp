#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/analysis.hpp"

/// How `skilled`, `expert` and the ladder fall short in a game, in the ways that people do.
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

/// A level of the ladder.
struct Rung {
  /// Of a hundred moves, so many are made as `easy` makes them, and so many as `hard` does.
  int aimless = 0;
  int hasty = 0;
  std::uint64_t nodes = 0;             ///< For each of the other moves.
  std::optional<Fallibility> sight{};  ///< With none, it plays the best move that it finds.
};

using Ladder = std::array<Rung, 20>;

/// The lowest levels of a ladder that are as strong as the named players.
struct Standings {
  int medium = 4;
  int hard = 7;
  int skilled = 12;
  int expert = 15;
};

/// For a game that has not had its own measured.
inline constexpr Ladder plain_ladder = [] {
  constexpr int first_careful = Standings().hard;
  Ladder rungs;
  for (int level = 1; Rung & rung : rungs) {
    if (level <= first_careful) {
      rung.hasty = 100 * (level - 1) / (first_careful - 1);
      rung.aimless = 100 - rung.hasty;
    } else {
      rung.hasty = std::max(0, 10 * (17 - level));
      rung.nodes = std::uint64_t{1} << static_cast<unsigned>(level);
    }
    ++level;
  }
  return rungs;
}();

struct Levels {
  Level skilled;
  Level expert;
  Ladder ladder = plain_ladder;
  Standings standings{};
  std::size_t moves_weighed = all_moves;
  std::optional<std::uint64_t> most_nodes{};
  /// A search proves nothing against a move that loses only if chance goes against it.
  bool avoids_gambles = false;
};

}  // namespace noughts::engine
