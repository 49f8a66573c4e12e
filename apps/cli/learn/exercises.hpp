#pragma once

#include <string>

#include "cli/console/console.hpp"
#include "session/exercise_session.hpp"

namespace noughts::cli {

/// Puzzles and lessons at the console. Each function returns when the player goes back, and
/// throws `Leaving` when they quit.
class Exercises {
 public:
  /// `name` may be empty.
  Exercises(Console& console, std::string name);

  const PuzzleBook& book() const { return book_; }

  void solve_puzzles(const coach::Puzzle& first);
  /// And then others like it.
  void solve_puzzle_of_the_day();
  void take_lesson(const Ruleset& rules);

 private:
  enum class Ending : std::uint8_t { done, skipped, left };

  Ending work_on(ExerciseSession& session);
  void show(const coach::Exercise& exercise) const;
  /// False to go back.
  bool wants_more(const Message& prompt);

  Console* console_;
  PuzzleBook book_;
};

/// The menu's entries.
void ask_for_puzzles(Console& console);
void ask_for_puzzle_of_the_day(Console& console);
void ask_for_lesson(Console& console);

}  // namespace noughts::cli
