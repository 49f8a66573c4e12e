#pragma once

#include "desktop/game/online_game.hpp"
#include "desktop/ranking/players.hpp"

namespace noughts::desktop {

/// The way into someone else's game, by its link or its code.
class JoinForm : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString address MEMBER address_ NOTIFY edited)
  Q_PROPERTY(QString server MEMBER server_ NOTIFY edited)
  /// Whether `address` is a code, which does not name its server.
  Q_PROPERTY(bool needsServer READ needs_server NOTIFY edited)
  /// Why the last attempt was not even made, or nothing.
  Q_PROPERTY(QString problem MEMBER problem_ NOTIFY judged)

 public:
  JoinForm(Host& host, Players& players, OnlineGame& game);

  bool needs_server() const { return client::needs_a_server(address_.toStdString()); }

  /// Empties it, but for the server that is remembered.
  Q_INVOKABLE void open();
  /// These two return false if there is a `problem`.
  Q_INVOKABLE bool join();
  Q_INVOKABLE bool watch();

 Q_SIGNALS:
  void edited();
  void judged();

 private:
  Result<client::GameAddress> parse() const;
  std::optional<client::GameAddress> submit();
  void set_problem(const QString& problem);

  Host* host_;
  Players* players_;
  OnlineGame* game_;
  QString address_;
  QString server_;
  QString problem_;
};

}  // namespace noughts::desktop
