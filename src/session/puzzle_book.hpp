#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "coach/puzzles.hpp"
#include "session/storage.hpp"

namespace noughts {

/// One player's way through the puzzles and lessons. Without a name, it lasts only for this run.
class PuzzleBook {
 public:
  PuzzleBook(Storage& storage, std::string name) : storage_(&storage), name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  /// Takes in what the profile holds now.
  Result<> refresh();

  bool has_solved(const coach::Puzzle& puzzle) const { return solved_.contains(puzzle.id()); }
  int solved_count(const Ruleset& rules, int moves) const;
  /// "3 of 30 solved"
  Message progress_label(const Ruleset& rules, int moves) const;
  bool has_taken_lesson(const Ruleset& rules) const { return solved_.contains(lesson_id(rules)); }

  /// The first that is unsolved, of that length or else of the shortest that has one.
  const coach::Puzzle& first_open(const Ruleset& rules, std::optional<int> moves = {}) const;
  /// The next unsolved one of its length, then of a greater length; after them all, simply the
  /// next.
  const coach::Puzzle& after(const coach::Puzzle& puzzle) const;

  /// A puzzle counts only if no move of it was shown. Gives what to tell the player.
  std::vector<Message> finish(const coach::Puzzle& puzzle, const coach::Exercise& exercise);
  std::vector<Message> finish_lesson(const Ruleset& rules);

 private:
  static std::string lesson_id(const Ruleset& rules);
  std::vector<Message> keep(const std::string& id);

  Storage* storage_;
  std::string name_;
  std::set<std::string> solved_;
};

}  // namespace noughts
