#include "desktop/learn/exercise_view.hpp"

#include "text/descriptions.hpp"

namespace noughts::desktop {
namespace {

const Ruleset& subject_at(int index) {
  return coach::taught_games().at(static_cast<std::size_t>(index));
}

}  // namespace

ExerciseView::ExerciseView(Host& host, Players& players)
    : PlayableBoard(host), players_(&players), book_(host.store(), "") {}

BoardScene ExerciseView::scene() const {
  BoardScene scene = scene_of(exercise_);
  scene.pending = pending_;
  if (pending_) scene.pointers.clear();
  return scene;
}

QVariantList ExerciseView::subjects() const {
  QVariantList list;
  for (const Ruleset& rules : coach::taught_games()) {
    QVariantList sets;
    for (int moves = coach::shortest_puzzle; moves <= coach::longest_puzzle; ++moves) {
      const auto count = static_cast<double>(coach::puzzles(rules, moves).size());
      sets << QVariantMap{{"moves", moves},
                          {"title", host().words(coach::length_label(moves))},
                          {"label", host().words(book_.progress_label(rules, moves))},
                          {"share", book_.solved_count(rules, moves) / count}};
    }
    list << QVariantMap{{"title", host().words(game_title(rules))},
                        {"taken", book_.has_taken_lesson(rules)},
                        {"sets", sets}};
  }
  return list;
}

QString ExerciseView::subtitle() const {
  if (is_puzzle()) return host().words(book_.progress_label(puzzle_->rules, puzzle_->moves));
  return host().words(
      message("Step {0} of {1}", exercise_.task_number() + 1, exercise_.task_count()));
}

QString ExerciseView::game() const {
  return QString::fromStdString(familiar_name(exercise_.position().rules()));
}

void ExerciseView::refresh() {
  if (players_->name() != book_.name()) book_ = PuzzleBook(host().store(), players_->name());
  host().succeeded(book_.refresh());
  Q_EMIT listed();
}

void ExerciseView::open_lesson(int subject) { open(coach::lesson(subject_at(subject)), nullptr); }

void ExerciseView::open_puzzles(int subject, int moves) {
  const coach::Puzzle& puzzle = book_.first_open(subject_at(subject), moves);
  open(puzzle.exercise(), &puzzle);
}

void ExerciseView::show_move() {
  if (takes_moves())
    work([](coach::Exercise& exercise, std::stop_token cancel) {
      exercise.take(exercise.examine(std::nullopt, std::move(cancel)));
    });
}

void ExerciseView::go_on() {
  if (is_puzzle()) {
    const coach::Puzzle& next = book_.after(*puzzle_);
    open(next.exercise(), &next);
  } else if (is_task_done() && !is_finished()) {
    exercise_.go_on();
    open(exercise_, nullptr);
  }
}

void ExerciseView::play(Cell cell) {
  if (!exercise_.position().check(cell)) pending_ = cell;
  work([cell](coach::Exercise& exercise, std::stop_token cancel) {
    exercise.take(exercise.examine(cell, std::move(cancel)));
  });
}

void ExerciseView::refuse(const Message& reason) {
  feedback_ = {reason};
  publish();
}

void ExerciseView::open(coach::Exercise exercise, const coach::Puzzle* puzzle) {
  worker_.cancel();
  exercise_ = std::move(exercise);
  puzzle_ = puzzle;
  pending_.reset();
  feedback_.clear();
  publish();
  Q_EMIT replaced();
}

void ExerciseView::work(const std::function<void(coach::Exercise&, std::stop_token)>& step) {
  worker_.start(
      [copy = exercise_, step](std::stop_token cancel) mutable {
        step(copy, std::move(cancel));
        return std::move(copy);
      },
      [this](coach::Exercise exercise) { take(std::move(exercise)); });
  Q_EMIT changed();
}

void ExerciseView::take(coach::Exercise exercise) {
  const bool has_moved = exercise.last_move() != exercise_.last_move();
  exercise_ = std::move(exercise);
  pending_.reset();
  feedback_ = exercise_.feedback();
  if (is_finished()) {
    feedback_ = is_puzzle() ? book_.finish(*puzzle_, exercise_)
                            : book_.finish_lesson(exercise_.position().rules());
    if (!is_puzzle() || !exercise_.was_helped()) Q_EMIT completed();
  }
  publish();
  if (has_moved) Q_EMIT moved();
}

void ExerciseView::publish() {
  Q_EMIT changed();
  Q_EMIT announced(feedback() + ' ' + instruction());
}

}  // namespace noughts::desktop
