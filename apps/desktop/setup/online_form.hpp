#pragma once

#include "desktop/game/online_game.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/setup/form_view.hpp"

namespace noughts::desktop {

/// The choices for a new game on a server.
class OnlineForm : public noughts::desktop::FormView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(Rival rival READ rival WRITE set_rival NOTIFY changed)
  /// Such as "5+3"; empty for none.
  Q_PROPERTY(QString clock MEMBER clock_ NOTIFY changed)
  Q_PROPERTY(QStringList usualClocks READ clocks CONSTANT)
  Q_PROPERTY(QString clockSummary READ clock_summary NOTIFY changed)
  /// Whether a friend is invited to this computer's own server, and not to `server`.
  Q_PROPERTY(bool atHome READ is_at_home WRITE set_at_home NOTIFY changed)
  Q_PROPERTY(QString server MEMBER server_ NOTIFY changed)

 public:
  enum class Rival : std::uint8_t { Friend, Anyone, Computer };  // NOLINT: QML wants capitals.
  Q_ENUM(Rival)

  OnlineForm(Host& host, Players& players, OnlineGame& online_game)
      : FormView(host), players_(&players), online_game_(&online_game) {
    set_rival(rival_);
  }

  Rival rival() const { return rival_; }
  void set_rival(Rival rival);
  static QStringList clocks() { return {usual_clocks.begin(), usual_clocks.end()}; }
  QString clock_summary() const;
  bool is_at_home() const { return prefers_home_ && rival_ == Rival::Friend; }
  void set_at_home(bool at_home);
  QString problem() const override { return host().problem_of(game_request()); }

  /// Fills in what is remembered.
  Q_INVOKABLE void open();
  /// False if there is a `problem`.
  Q_INVOKABLE bool start();

 private:
  Result<std::optional<TimeControl>> time_control() const;
  Result<std::optional<client::Server>> chosen_server() const;
  online::Opponent chosen_opponent() const;
  Result<client::Create> game_request() const;

  Players* players_;
  OnlineGame* online_game_;
  Rival rival_ = Rival::Friend;
  QString clock_;
  bool prefers_home_ = true;
  QString server_;
};

}  // namespace noughts::desktop
