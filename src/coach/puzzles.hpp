#pragma once

#include <span>
#include <string>
#include <string_view>

#include "coach/exercise.hpp"

namespace noughts::coach {

/// The games that have puzzles, and a lesson.
const std::vector<Ruleset>& taught_games();
inline constexpr int shortest_puzzle = 2;
inline constexpr int longest_puzzle = 6;

/// The side to move wins in `moves` of its own, and no sooner.
struct Puzzle {
  Ruleset rules;
  int moves = 0;
  int number = 0;  ///< From 1, among those of its game and length.
  std::string_view position;

  /// "gomoku-3-12". Profiles store it, so a game's puzzles.txt only ever grows at its end.
  std::string id() const;
  Record record() const;
  Exercise exercise() const;
};

/// Those of one game and length, in order.
std::span<const Puzzle> puzzles(const Ruleset& rules, int moves);

/// Refuses a game that is not among `taught_games`.
Result<Ruleset> check_taught(const Ruleset& rules);

/// "Win in 3"
Message length_label(int moves);

}  // namespace noughts::coach
