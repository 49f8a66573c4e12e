#include "session/exercise_session.hpp"

namespace noughts {

BoardScene ExerciseSession::scene() const {
  BoardScene scene = scene_of(exercise_);
  scene.pending = pending_;
  if (pending_) scene.pointers.clear();
  return scene;
}

Message ExerciseSession::progress() const {
  if (puzzle_ != nullptr) return book_->progress_label(puzzle_->rules, puzzle_->moves);
  return message("Step {0} of {1}", exercise_.task_number() + 1, exercise_.task_count());
}

void ExerciseSession::await(std::optional<Cell> attempt) {
  is_awaiting_ = true;
  if (attempt && !exercise_.position().check(*attempt)) pending_ = attempt;
}

bool ExerciseSession::take(const coach::Finding& finding) {
  exercise_.take(finding);
  is_awaiting_ = false;
  pending_.reset();
  feedback_ = exercise_.feedback();
  if (!exercise_.is_finished()) return false;
  feedback_ = puzzle_ != nullptr ? book_->finish(*puzzle_, exercise_)
                                 : book_->finish_lesson(exercise_.position().rules());
  return puzzle_ == nullptr || !exercise_.was_helped();
}

void ExerciseSession::refuse(const Message& reason) {
  is_awaiting_ = false;
  pending_.reset();
  feedback_ = {reason};
}

bool ExerciseSession::go_on() {
  if (puzzle_ != nullptr) {
    *this = ExerciseSession(*book_, book_->after(*puzzle_));
    return true;
  }
  if (!exercise_.is_task_done() || exercise_.is_finished()) return false;
  exercise_.go_on();
  feedback_.clear();
  return true;
}

}  // namespace noughts
