#pragma once

#include <QVariantMap>
#include <optional>

#include "desktop/game/countdowns.hpp"
#include "desktop/game/game_view.hpp"
#include "online/client/remote_table.hpp"

namespace noughts::desktop {

/// The table on a server, from the first attempt to reach it until it is left.
class OnlineGame : public noughts::desktop::GameView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(noughts::desktop::Countdowns* countdowns READ countdowns CONSTANT)
  /// A seat is free.
  Q_PROPERTY(bool waiting READ is_waiting NOTIFY changed)
  /// There is, or was, a game to show.
  Q_PROPERTY(bool begun READ has_begun NOTIFY changed)
  /// For good: `status` says why.
  Q_PROPERTY(bool closed READ is_closed NOTIFY changed)
  Q_PROPERTY(bool reconnecting READ is_reconnecting NOTIFY changed)
  /// The game, the length of its series and its clock.
  Q_PROPERTY(QString terms READ terms NOTIFY changed)
  Q_PROPERTY(QString link READ link NOTIFY changed)
  Q_PROPERTY(QString server READ server NOTIFY changed)
  /// These two are empty unless a friend is awaited.
  Q_PROPERTY(QString code READ code NOTIFY changed)
  Q_PROPERTY(QString reach READ reach NOTIFY changed)
  /// 0 for X and 1 for O; -1 for a spectator.
  Q_PROPERTY(int you READ your_side NOTIFY changed)
  Q_PROPERTY(bool yourTurn READ is_your_turn NOTIFY changed)
  /// For X, then O.
  Q_PROPERTY(QList<bool> away READ away NOTIFY changed)
  /// What awaits an answer, or nothing.
  Q_PROPERTY(QString offer READ offer NOTIFY changed)
  /// What becomes of the game if the player leaves it.
  Q_PROPERTY(QString leavingNote READ leaving_note NOTIFY changed)
  /// For each action, by its name in the protocol, whether it is possible.
  Q_PROPERTY(QVariantMap can MEMBER can_ NOTIFY changed)

 public:
  explicit OnlineGame(Host& host);

  void enter(client::GameRequest game_request);
  const client::HomeServer& home_server() const { return home_; }
  /// Whether something was sent, and the server has yet to answer.
  bool is_busy() const { return table_ && table_->is_busy(); }

  std::optional<Cell> pending_move() const override;

  Countdowns* countdowns() { return &countdowns_; }
  bool is_waiting() const { return stage() == client::Stage::waiting; }
  bool has_begun() const { return has_begun_; }
  bool is_closed() const { return stage() == client::Stage::closed; }
  bool is_reconnecting() const;
  QString terms() const;
  QString link() const;
  QString server() const;
  QString code() const;
  QString reach() const;
  int your_side() const;
  bool is_your_turn() const;
  QList<bool> away() const;
  QString offer() const;
  QString leaving_note() const;

  /// `action` is a key of `can`.
  Q_INVOKABLE void act(const QString& action);
  /// Offers the next game or a rematch, or accepts one.
  Q_INVOKABLE void play_on();
  /// The same game_request again, after it has failed.
  Q_INVOKABLE void retry();
  /// The seat stays kept.
  Q_INVOKABLE void leave();
  /// Whether closing the window would stop a server.
  Q_INVOKABLE bool is_hosting() const { return home_.is_running(); }

 Q_SIGNALS:
  /// The player has called the game off, and the server has agreed.
  void cancelled();
  /// Something has happened that a player who is looking elsewhere would want to know.
  void beckoned();

 protected:
  const TableFace* table() const override { return table_ ? &*table_ : nullptr; }
  void play(Cell cell) override;

 private:
  client::Stage stage() const { return table_ ? table_->stage() : client::Stage::closed; }
  std::optional<online::Invitation> invitation() const;
  bool needs_the_player() const;
  void note_possible_actions();
  void poll();
  void sent(const Result<>& request);

  client::HomeServer home_;
  std::optional<client::GameRequest> request_;
  std::optional<client::RemoteTable> table_;
  Countdowns countdowns_{host()};
  QVariantMap can_;
  bool has_begun_ = false;
};

}  // namespace noughts::desktop
