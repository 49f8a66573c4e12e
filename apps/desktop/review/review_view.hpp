#pragma once

#include <QVariantList>
#include <memory>

#include "desktop/analysis/analysis_board.hpp"
#include "desktop/game/local_game.hpp"
#include "desktop/ranking/players.hpp"
#include "session/review_session.hpp"

namespace noughts::desktop {

/// The review of a game. As a board, it shows one move of it, and the better one.
class ReviewView : public noughts::desktop::BoardSource {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
  Q_PROPERTY(bool ready READ is_ready NOTIFY changed)
  /// From 0 to 1, and in words.
  Q_PROPERTY(double progress READ progress NOTIFY progressed)
  Q_PROPERTY(QString progressText READ progress_text NOTIFY progressed)
  Q_PROPERTY(QString summary READ summary_text NOTIFY changed)
  /// For each move: its `cell`, its `sign`, and its whole `name`.
  Q_PROPERTY(QVariantList entries READ entries NOTIFY reviewed)
  Q_PROPERTY(int moves READ moves NOTIFY changed)
  /// How many of them are on the board. The rest speak of the last of those.
  Q_PROPERTY(int shown READ shown WRITE show NOTIFY changed)
  Q_PROPERTY(QString headline READ headline_text NOTIFY changed)
  Q_PROPERTY(QString remarks READ remarks_text NOTIFY changed)
  Q_PROPERTY(bool mistake READ is_mistake NOTIFY changed)
  /// What to show for it, going round to the first; 0 if there is none.
  Q_PROPERTY(int nextMistake READ next_mistake NOTIFY changed)

 public:
  ReviewView(Host& host, Players& players, LocalGame& local, AnalysisBoard& analysis);

  BoardScene scene() const override { return session_.scene(); }
  /// Null until it is ready.
  const coach::Review* review() const;

  QString subtitle() const { return host().words(session_.subtitle()); }
  bool is_ready() const { return session_.review().has_value(); }
  double progress() const { return session_.progress(); }
  QString progress_text() const { return host().words(session_.progress_line()); }
  QString summary_text() const { return host().words(session_.summary()); }
  QVariantList entries() const;
  int moves() const { return static_cast<int>(session_.line().moves()); }
  int shown() const { return static_cast<int>(session_.line().shown()); }
  void show(int count);
  QString headline_text() const { return host().words(session_.headline()); }
  QString remarks_text() const { return host().words(session_.remarks()); }
  bool is_mistake() const;
  int next_mistake() const { return static_cast<int>(session_.next_mistake().value_or(0)); }

  /// Of the game that `source` shows. False unless that is over.
  Q_INVOKABLE bool start(noughts::desktop::BoardSource* source);
  Q_INVOKABLE void cancel() { worker_.cancel(); }
  /// Starts a game from before the move that is shown.
  Q_INVOKABLE void try_again();
  Q_INVOKABLE void analyse() { analysis_->open(session_.line()); }

 Q_SIGNALS:
  void progressed();
  void reviewed();

 private:
  void take_step(coach::Reviewer reviewer,
                 const std::shared_ptr<engine::TranspositionTable>& table);

  Players* players_;
  LocalGame* local_;
  AnalysisBoard* analysis_;
  ReviewSession session_;
  Worker worker_{this};
};

}  // namespace noughts::desktop
