#pragma once

#include <optional>
#include <vector>

#include "screens/board_scene.hpp"
#include "session/puzzle_book.hpp"

namespace noughts {

/// A lesson, or one puzzle after another, and what they add to a player's book. Its host examines
/// the moves, away from the screen.
class ExerciseSession {
 public:
  ExerciseSession(PuzzleBook& book, const coach::Puzzle& puzzle)
      : book_(&book), puzzle_(&puzzle), exercise_(puzzle.exercise()) {}
  /// The lesson of that game.
  ExerciseSession(PuzzleBook& book, const Ruleset& rules)
      : book_(&book), exercise_(coach::lesson(rules)) {}

  const coach::Exercise& exercise() const { return exercise_; }
  /// Null in a lesson.
  const coach::Puzzle* puzzle() const { return puzzle_; }
  BoardScene scene() const;
  /// How far the player has come.
  Message progress() const;
  const std::vector<Message>& feedback() const { return feedback_; }
  bool takes_moves() const { return !is_awaiting_ && !exercise_.is_task_done(); }

  /// The host then calls `exercise().examine(attempt)`, and gives the finding to `take`.
  void await(std::optional<Cell> attempt);
  /// Returns whether the player has just earned the whole puzzle or lesson.
  bool take(const coach::Finding& finding);
  void refuse(const Message& reason);
  /// To the next puzzle, or to the next step of the lesson. False if there is none yet.
  bool go_on();

 private:
  PuzzleBook* book_;
  const coach::Puzzle* puzzle_ = nullptr;
  coach::Exercise exercise_;
  bool is_awaiting_ = false;
  std::optional<Cell> pending_;
  std::vector<Message> feedback_;
};

}  // namespace noughts
