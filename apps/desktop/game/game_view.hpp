#pragma once

#include <QTimer>
#include <QVariantMap>
#include <memory>

#include "desktop/board/playable_board.hpp"
#include "desktop/worker.hpp"
#include "session/news_feed.hpp"
#include "session/session.hpp"

namespace noughts::desktop {

/// Shows a session, local or online, and thinks for it on another thread.
class GameView : public noughts::desktop::PlayableBoard {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is abstract")
  /// The session's `GameScreen`, as screen_values.cpp spells it.
  Q_PROPERTY(QVariant screen READ values NOTIFY screen_changed)
  /// What has happened since the person last acted.
  Q_PROPERTY(QString news READ news NOTIFY changed)
  Q_PROPERTY(bool underWay READ is_under_way NOTIFY changed)

 public:
  explicit GameView(Host& host);

  /// Without a session, an empty game of classic.
  const SavedGame* saved_game() const override;
  const Game& game() const { return saved_game()->game; }
  const GameScreen& screen() const { return screen_; }
  /// Not a `QVariantMap`, of which qmllint would know no key.
  QVariant values() const { return values_; }
  BoardScene scene() const override { return screen_.board; }
  bool takes_moves() const override { return screen_.takes_moves; }
  bool is_under_way() const { return screen_.leaving.has_value(); }
  QString news() const { return host().words(news_.lines()); }

  /// By its name in `screen`.
  Q_INVOKABLE virtual void act(const QString& action);
  /// What there is to continue is kept.
  Q_INVOKABLE virtual void leave() = 0;

 Q_SIGNALS:
  /// With `changed`, and as the clocks run.
  void screen_changed();
  void won();

 protected:
  /// Null while there is none.
  virtual Session* session() const = 0;
  /// Before `changed`. `has_news` says whether a notice came with the changes. Returns whether
  /// the status is to be announced though no game began, moved or ended.
  virtual bool note(const Changes& /*changes*/, bool /*has_news*/) { return false; }

  /// Call whenever `session` gives another.
  void start_afresh();
  /// Shows what is new in the session, and sets the computer thinking if it is due.
  void poll();

  void play(Cell cell) override;
  void refuse(const Message& reason) override;

 private:
  void follow(const Result<>& outcome);
  void think_if_asked();
  void redraw();

  SavedGame no_game_{Game({})};
  GameScreen screen_;
  QVariantMap values_;
  NewsFeed news_;
  std::shared_ptr<engine::TranspositionTable> table_;
  QTimer tick_;
  Worker worker_{this};
};

}  // namespace noughts::desktop
