#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/game/match_screen.hpp"
#include "session/online_session.hpp"

namespace noughts::app {

/// Which of a game's three routes, as network.hpp lists them.
enum class Way : std::uint8_t { to_play, to_watch, to_one_game };

/// Leaves the game's address in `route`.
Way take_way(std::string_view& route);

/// An online game, from the wait for a friend to its last rematch. Each `Network` says how it is
/// reached, and what is shown while it cannot be.
class OnlineGameScreen : public MatchScreen {
 public:
  OnlineGameScreen(Host& host, Way way, std::unique_ptr<OnlineHost> connection);
  ~OnlineGameScreen() override;

  Node view() override;
  std::optional<BoardScene> scene() const override;
  Cast cast() const override;
  void poll() override;
  bool refresh() override { return meanwhile_ && meanwhile_->refresh(); }

 protected:
  /// Of the game with that `id`, for a route.
  virtual std::string address(const std::string& id) const = 0;
  /// Of a picture of the invitation's link.
  virtual std::string qr_url(const online::Invitation& invitation) const = 0;
  virtual Node connecting_sheet() = 0;
  virtual Node failure_sheet() = 0;
  /// Who is signed in to this game's server. Empty for a guest.
  virtual std::string member() const = 0;
  /// Goes to a screen of that server's club.
  virtual void enter_club(const std::string& route) { host().go(route); }
  virtual void join(const std::string& name) = 0;
  virtual bool is_joining() const { return false; }

  OnlineSession& session() const override { return *session_; }
  const online::View& state() const { return session_->view(); }
  Way way() const { return way_; }
  /// The route to the game with that `id`, the same way as to this one.
  std::string route_to(const std::string& id) const;
  void note_change() override;
  void adorn(BoardLayout& layout, const GameScreen& screen) override;
  /// It comes back to `onward`.
  Node sign_in_button(const std::string& onward);
  /// Lets go of the connection and the seat at once. Another screen must follow.
  void hang_up() { session_.reset(); }

 private:
  Mark near_side() const override { return state().you.value_or(Mark::x); }
  /// Asks first if a clock would run meanwhile.
  Act leaving(const GameScreen& screen, Act act) override;
  void add_players(BoardLayout& layout, const GameScreen& screen);
  void add_ways_on(BoardLayout& layout, const GameScreen& screen);
  Command phrases_command();
  void play_meanwhile();

  Node terms(Mark seat) const;
  Node waiting_sheet();
  Node invitation_blocks(const online::Invitation& invitation) const;
  Node join_sheet();
  Node join_form();
  Node closed_sheet();

  Way way_;
  std::string first_id_;
  std::unique_ptr<OnlineSession> session_;
  Field name_;
  /// Runs while a search finds nobody. Then a computer is offered.
  std::optional<Errand> patience_;
  /// The game against that computer, while the search goes on.
  std::unique_ptr<Screen> meanwhile_;
};

Node gone_sheet(Host& host);

}  // namespace noughts::app
