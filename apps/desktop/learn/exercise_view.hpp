#pragma once

#include <QVariantList>
#include <optional>

#include "desktop/board/playable_board.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/worker.hpp"
#include "session/exercise_session.hpp"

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

  BoardScene scene() const override { return session_.scene(); }
  bool takes_moves() const override { return session_.takes_moves(); }

  QVariantList subjects() const;
  QString title() const { return host().words(exercise().title()); }
  QString subtitle() const { return host().words(session_.progress()); }
  QString instruction() const { return host().words(exercise().instruction()); }
  QString feedback() const { return host().words(session_.feedback()); }
  bool is_puzzle() const { return session_.puzzle() != nullptr; }
  bool is_task_done() const { return exercise().is_task_done(); }
  bool is_finished() const { return exercise().is_finished(); }
  QString game() const;
  int turn() const { return static_cast<int>(exercise().pupil()); }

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
  void play(Cell cell) override { examine(cell); }
  void refuse(const Message& reason) override;

 private:
  const coach::Exercise& exercise() const { return session_.exercise(); }
  /// After the session has come to another puzzle or step.
  void begin();
  void examine(std::optional<Cell> attempt);
  void take(const coach::Finding& finding);
  void publish();

  Players* players_;
  PuzzleBook book_;
  ExerciseSession session_{book_, coach::games_with_puzzles().front()};
  Worker worker_{this};
};

}  // namespace noughts::desktop
