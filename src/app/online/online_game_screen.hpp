#pragma once

#include <memory>
#include <string>

#include "app/game/match_screen.hpp"
#include "session/online_session.hpp"

namespace noughts::app {

/// An online game, from the wait for a friend to its last rematch. Each `Network` says how it is
/// reached, and what is shown while it cannot be.
class OnlineGameScreen : public MatchScreen {
 public:
  OnlineGameScreen(Host& host, std::unique_ptr<OnlineHost> connection);

  Node view() override;

 protected:
  virtual Node connecting_sheet() = 0;
  virtual Node closed_sheet() = 0;
  /// Of a picture of the invitation's link.
  virtual std::string qr_url(const online::Invitation& invitation) const = 0;

  OnlineSession& session() const override { return *session_; }
  const online::View& state() const { return session_->view(); }
  void note_change() override;
  void adorn(BoardLayout& layout, const GameScreen& screen) override;
  Node terms(Mark seat) const;
  /// Lets go of the connection and the seat at once. Another screen must follow.
  void hang_up() { session_.reset(); }

 private:
  Mark near_side() const override { return state().you.value_or(Mark::x); }
  Node waiting_sheet();
  Node invitation_blocks(const online::Invitation& invitation) const;

  std::unique_ptr<OnlineSession> session_;
};

/// A link, with the ways to pass it on.
Node link_block(const std::string& url);

}  // namespace noughts::app
