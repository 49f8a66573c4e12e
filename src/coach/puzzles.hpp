#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "coach/exercise.hpp"

namespace noughts::coach {

/// In the catalogue's order, so classic is the first.
const std::vector<Ruleset>& games_with_lessons();
/// Each of them has a lesson too.
const std::vector<Ruleset>& games_with_puzzles();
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

/// The same for everyone. The games take turns, and the puzzles grow longer from Monday to Sunday.
/// None comes again within half a year.
const Puzzle& puzzle_of_the_day(std::chrono::year_month_day date);
/// In the local time zone.
std::chrono::year_month_day today();

Result<Ruleset> check_has_lesson(const Ruleset& rules);
Result<Ruleset> check_has_puzzles(const Ruleset& rules);

/// "Win in 3"
Message length_label(int moves);

}  // namespace noughts::coach
