#pragma once

#include <memory>
#include <optional>

#include "desktop/game/game_view.hpp"
#include "online/client/native_host.hpp"

namespace noughts::desktop {

/// Opens and closes the sessions on a server, and tells the waiting screen of them.
class OnlineGame : public noughts::desktop::GameView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  /// A seat is free.
  Q_PROPERTY(bool waiting READ is_waiting NOTIFY changed)
  /// There is, or was, a game to show.
  Q_PROPERTY(bool begun MEMBER has_begun_ NOTIFY changed)
  /// For good: the status says why.
  Q_PROPERTY(bool closed READ is_closed NOTIFY changed)
  Q_PROPERTY(bool yourTurn READ is_your_turn NOTIFY changed)
  /// The game, the length of its series and its clock.
  Q_PROPERTY(QString terms READ terms NOTIFY changed)
  Q_PROPERTY(QString link READ link NOTIFY changed)
  Q_PROPERTY(QString server READ server NOTIFY changed)
  /// These two are empty unless a friend is awaited.
  Q_PROPERTY(QString code READ code NOTIFY changed)
  Q_PROPERTY(QString reach READ reach NOTIFY changed)

 public:
  explicit OnlineGame(Host& host) : GameView(host), home_(host.folders()) {}

  void enter(client::GameRequest request);
  const client::HomeServer& home_server() const { return home_; }
  /// Whether something was sent, and the server has yet to answer.
  bool is_busy() const { return session_ && session_->is_busy(); }

  bool is_waiting() const { return stage() == Stage::waiting; }
  bool is_closed() const { return stage() == Stage::closed; }
  bool is_your_turn() const;
  QString terms() const;
  QString link() const;
  QString server() const;
  QString code() const;
  QString reach() const;

  /// The same request again, after it has failed.
  Q_INVOKABLE void retry();
  Q_INVOKABLE void leave() override;
  /// Whether closing the window would stop a server.
  Q_INVOKABLE bool is_hosting() const { return home_.is_running(); }

 Q_SIGNALS:
  /// The player has called the game off, and the server has agreed.
  void cancelled();
  /// Something has happened that a player who is looking elsewhere would want to know.
  void beckoned();

 protected:
  Session* session() const override { return session_.get(); }
  bool note(const Changes& changes, bool has_news) override;

 private:
  Stage stage() const { return session_ ? session_->stage() : Stage::closed; }
  std::optional<online::Invitation> invitation() const {
    return session_ ? session_->invitation() : std::nullopt;
  }

  client::HomeServer home_;
  std::optional<client::GameRequest> request_;
  std::unique_ptr<OnlineSession> session_;
  bool has_begun_ = false;
};

}  // namespace noughts::desktop
