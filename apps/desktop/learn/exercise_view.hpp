#pragma once

#include <QVariantList>
#include <functional>
#include <optional>

#include "desktop/board/playable_board.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/worker.hpp"
#include "session/puzzle_book.hpp"

namespace noughts::desktop {

/// The puzzles and lessons. As a board, it is the one that is open.
class ExerciseView : public noughts::desktop::PlayableBoard {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  /// For each game: its `title`, whether its lesson is `taken`, and its `sets` of puzzles, each
  /// with their `moves`, a `title`, and the progress as a `label` and a `share`.
  Q_PROPERTY(QVariantList subjects READ subjects NOTIFY listed)
  Q_PROPERTY(QString title READ title NOTIFY changed)
  /// The step of a lesson, or the progress through a set.
  Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
  Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
  Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
  Q_PROPERTY(bool puzzle READ is_puzzle NOTIFY changed)
  Q_PROPERTY(bool taskDone READ is_task_done NOTIFY changed)
  Q_PROPERTY(bool finished READ is_finished NOTIFY changed)
  /// The open one's name, as `--game` takes it.
  Q_PROPERTY(QString game READ game NOTIFY changed)
  Q_PROPERTY(int turn READ turn NOTIFY changed)

 public:
  ExerciseView(Host& host, Players& players);

  BoardScene scene() const override;
  bool takes_moves() const override { return !is_task_done() && !worker_.is_busy(); }

  QVariantList subjects() const;
  QString title() const { return host().words(exercise_.title()); }
  QString subtitle() const;
  QString instruction() const { return host().words(exercise_.instruction()); }
  QString feedback() const { return host().words(feedback_); }
  bool is_puzzle() const { return puzzle_ != nullptr; }
  bool is_task_done() const { return exercise_.is_task_done(); }
  bool is_finished() const { return exercise_.is_finished(); }
  QString game() const;
  int turn() const { return static_cast<int>(exercise_.pupil()); }

  /// For whoever is signed in.
  Q_INVOKABLE void refresh();
  /// `subject` is an index into `subjects`.
  Q_INVOKABLE void open_lesson(int subject);
  Q_INVOKABLE void open_puzzles(int subject, int moves);
  Q_INVOKABLE void show_move();
  /// To the lesson's next step, or to the next puzzle.
  Q_INVOKABLE void go_on();

 Q_SIGNALS:
  void listed();
  void completed();

 protected:
  void play(Cell cell) override;
  void refuse(const Message& reason) override;

 private:
  void open(coach::Exercise exercise, const coach::Puzzle* puzzle);
  void work(const std::function<void(coach::Exercise&, std::stop_token)>& step);
  void take(coach::Exercise exercise);
  void publish();

  Players* players_;
  PuzzleBook book_;
  coach::Exercise exercise_{{}, classic, {coach::Task{}}};
  const coach::Puzzle* puzzle_ = nullptr;  ///< Null in a lesson.
  std::optional<Cell> pending_;
  std::vector<Message> feedback_;
  Worker worker_{this};
};

}  // namespace noughts::desktop
