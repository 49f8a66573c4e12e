#include "desktop/learn/exercise_view.hpp"

#include "text/descriptions.hpp"

namespace noughts::desktop {
namespace {

const Ruleset& subject_at(int index) {
  return coach::games_with_puzzles().at(static_cast<std::size_t>(index));
}

}  // namespace

ExerciseView::ExerciseView(Host& host, Players& players)
    : PlayableBoard(host), players_(&players), book_(host.store(), "") {}

QVariantList ExerciseView::subjects() const {
  QVariantList list;
  for (const Ruleset& rules : coach::games_with_puzzles()) {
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

QString ExerciseView::game() const {
  return QString::fromStdString(familiar_name(exercise().position().rules()));
}

void ExerciseView::refresh() {
  if (players_->name() != book_.name()) book_ = PuzzleBook(host().store(), players_->name());
  host().succeeded(book_.refresh());
  Q_EMIT listed();
}

void ExerciseView::open_lesson(int subject) {
  session_ = ExerciseSession(book_, subject_at(subject));
  begin();
}

void ExerciseView::open_puzzles(int subject, int moves) {
  session_ = ExerciseSession(book_, book_.first_open(subject_at(subject), moves));
  begin();
}

void ExerciseView::show_move() {
  if (takes_moves()) examine(std::nullopt);
}

void ExerciseView::go_on() {
  if (session_.go_on()) begin();
}

void ExerciseView::refuse(const Message& reason) {
  session_.refuse(reason);
  publish();
}

void ExerciseView::begin() {
  worker_.cancel();
  publish();
  Q_EMIT replaced();
}

void ExerciseView::examine(std::optional<Cell> attempt) {
  session_.await(attempt);
  worker_.start([copy = exercise(), attempt](
                    std::stop_token cancel) { return copy.examine(attempt, std::move(cancel)); },
                [this](const coach::Finding& finding) { take(finding); });
  Q_EMIT changed();
}

void ExerciseView::take(const coach::Finding& finding) {
  const auto before = exercise().last_move();
  if (session_.take(finding)) Q_EMIT completed();
  publish();
  if (exercise().last_move() != before) Q_EMIT moved();
}

void ExerciseView::publish() {
  Q_EMIT changed();
  Q_EMIT announced(feedback() + ' ' + instruction());
}

}  // namespace noughts::desktop
