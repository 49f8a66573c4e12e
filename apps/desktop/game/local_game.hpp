#pragma once

#include <memory>
#include <optional>

#include "desktop/game/game_view.hpp"
#include "session/local_session.hpp"

namespace noughts::desktop {

/// Opens and closes the sessions on this computer.
class LocalGame : public noughts::desktop::GameView {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has one")

 public:
  using GameView::GameView;

  void seed(std::uint64_t number) { random_ = Random(number); }
  void start(const Plan& plan);
  void resume(SavedGame saved);

  Q_INVOKABLE void act(const QString& action) override;
  Q_INVOKABLE void leave() override;
  /// Starts a new game against that computer player.
  Q_INVOKABLE void change_opponent(int index);

 protected:
  Session* session() const override { return session_.get(); }

 private:
  void open(std::unique_ptr<LocalSession> opened);

  std::unique_ptr<LocalSession> session_;
  std::optional<Plan> plan_;  ///< Of the last session, which may have been left.
  Random random_{fresh_seed()};
};

}  // namespace noughts::desktop
