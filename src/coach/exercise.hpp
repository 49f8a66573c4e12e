#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "platform/threads.hpp"
#include "records/record.hpp"

namespace noughts::coach {

using Task = BasicTask<Position>;

/// What a search found out for an exercise.
struct Finding {
  std::optional<Cell> attempt{};  ///< None if the pupil asked to be shown the move.
  bool is_right = false;
  /// The defence against a right attempt, or the move to show.
  std::optional<Cell> answer{};
};

/// A puzzle or a lesson as it is being played. It is a value, and judging a move can take a moment,
/// so a window does that on a copy, on another thread.
class Exercise {
 public:
  Exercise(Message title, const Ruleset& rules, std::vector<Task> tasks);

  const Message& title() const { return title_; }
  const Position& position() const { return position_; }
  Mark pupil() const { return pupil_; }
  /// All that led to the position.
  const std::vector<Move>& moves() const { return moves_; }
  Record record() const;
  std::optional<Move> last_move() const;
  /// What to do now; once it is done, the praise.
  Message instruction() const;
  /// What came of the last move or request.
  const std::vector<Message>& feedback() const { return feedback_; }
  /// The move that was last refused, and the one that was shown on request.
  std::optional<Cell> wrong_move() const { return wrong_move_; }
  std::optional<Cell> shown_move() const { return shown_move_; }

  /// From 0.
  std::size_t task_number() const { return task_number_; }
  std::size_t task_count() const { return tasks_.size(); }
  bool is_task_done() const { return moves_left_ == 0; }
  bool is_finished() const { return is_task_done() && task_number_ + 1 == tasks_.size(); }
  bool was_helped() const { return was_helped_; }

  /// Judges an `attempt` or, with none, finds the move to show. It is slow. After a cancel, drop
  /// it.
  Finding examine(std::optional<Cell> attempt, StopToken cancel = {}) const;
  /// A wrong move leaves the position as it is.
  void take(const Finding& finding);
  /// Catches up with a copy that stands at that task, with those `moves`.
  void go_to(std::size_t task_number, std::span<const Move> moves);
  /// Once a task is done, unless it was the last.
  void go_on();

 private:
  const Task& task() const { return tasks_[task_number_]; }
  bool asks_for_a_win() const { return task().defends == 0 && task().accepts == nullptr; }
  void begin_task();
  void play(Cell cell);

  Message title_;
  std::vector<Task> tasks_;
  std::size_t task_number_ = 0;
  Position position_;
  std::vector<Move> moves_;
  Mark pupil_ = Mark::x;
  int moves_left_ = 0;
  std::vector<Message> feedback_;
  std::optional<Cell> wrong_move_;
  std::optional<Cell> shown_move_;
  bool was_helped_ = false;
};

/// A first lesson in one of `games_with_lessons`.
Exercise lesson(const Ruleset& rules);

}  // namespace noughts::coach
