#pragma once

#include "desktop/game/local_game.hpp"
#include "desktop/ranking/players.hpp"
#include "desktop/setup/form_view.hpp"

namespace noughts::desktop {

/// The choices for a game on this computer.
class SetupForm : public noughts::desktop::FormView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")
  Q_PROPERTY(QString secondName MEMBER second_name_ NOTIFY changed)
  /// The coach's word on whom to play, or nothing.
  Q_PROPERTY(QString suggestion READ suggestion_text NOTIFY changed)
  /// What `start_quickly` would start.
  Q_PROPERTY(QString quickGame READ quick_game NOTIFY changed)

 public:
  SetupForm(Host& host, Players& players, LocalGame& local)
      : FormView(host), players_(&players), local_(&local) {}

  QString suggestion_text() const;
  QString problem() const override { return host().problem_of(plan()); }
  QString quick_game() const;

  /// `game` is a game's name, or "custom".
  Q_INVOKABLE void open(const QString& game);
  /// False if there is a `problem`.
  Q_INVOKABLE bool start();
  /// One game like the last that was set up against a computer.
  Q_INVOKABLE void start_quickly() { local_->start(quick_plan()); }

 private:
  Result<Plan> plan() const;
  Plan quick_plan() const;
  std::optional<coach::Suggestion> suggestion() const;

  Players* players_;
  LocalGame* local_;
  QString second_name_;
};

}  // namespace noughts::desktop
