#include "app/online/lobby.hpp"
#include "app/online/online_game_screen.hpp"
#include "online/protocol/answers.hpp"
#include "text/descriptions.hpp"
#include "web/core/online/api.hpp"
#include "web/core/online/browser_network.hpp"
#include "web/core/online/seats.hpp"
#include "web/core/online/socket_host.hpp"

namespace noughts::app {
namespace {

Node gone_sheet(Host& host, const Node& cause, const Node& way_on) {
  return sheet(
      host, message("This game is gone"),
      {card({},
            {cause,
             text(message("It was cancelled or has expired, or the link is incomplete."), "soft"),
             group("buttons", {way_on})})});
}

/// For a link that has lost part of its id.
class BrokenLinkScreen final : public Screen {
 public:
  BrokenLinkScreen(Host& host, std::string_view route) : Screen(host), route_(route) {}

  std::string route() const override { return route_; }
  Node view() override {
    return gone_sheet(host(), {},
                      button("menu", message("New game"), [this] { host().go(""); }, "primary"));
  }

 private:
  std::string route_;
};

/// A link only watches at first. A free seat is then offered.
class LinkedGameScreen final : public OnlineGameScreen {
 public:
  LinkedGameScreen(Host& host, const std::string& id)
      : OnlineGameScreen(host, std::make_unique<SocketHost>(host, id)),
        first_id_(id),
        had_seat_(!Seats(host).token(id).empty()),
        name_{host.player()} {}

  std::string route() const override { return state().id.empty() ? first_id_ : state().id; }

  Node view() override {
    const bool is_invited = session().stage() == Stage::waiting && !state().you && !is_watching_;
    return is_invited ? join_sheet() : OnlineGameScreen::view();
  }

 private:
  std::string qr_url(const online::Invitation& /*invitation*/) const override {
    return "api/games/" + state().id + "/qr.svg";
  }

  Node connecting_sheet() override {
    const bool is_alone = host().surroundings().has_server == false;
    return sheet(host(), session().status(), {is_alone ? text(no_server_line(), "empty") : Node()});
  }

  Node closed_sheet() override {
    const Node watch = button("watch", message("Watch"), [this] { host().replace(route()); });
    // With the seat refused, the game may still be there.
    return gone_sheet(host(), text(session().status()),
                      had_seat_ && state().id.empty() ? watch : Node());
  }

  Node join_sheet() {
    const Mark seat = state().players.x ? Mark::o : Mark::x;
    const auto& inviter = state().players[other(seat)];
    const bool is_named = inviter && !inviter->name.empty();
    return sheet(
        host(),
        is_named ? message("{0} invites you to play", inviter->name)
                 : message("You are invited to play"),
        {card({}, {terms(seat), paragraph(describe(state().rules).guide, "soft"),
                   group("inline",
                         {field("nickname", message("Your nickname"), name_, "join"),
                          button("join", message("Join"), only_if(!joining_, [this] { join(); }),
                                 "primary"),
                          button("watch", message("Watch"), [this] { is_watching_ = true; })})})});
  }

  void join() {
    const auto name = parse_optional_nickname(name_.text);
    if (!name_.accepts(name)) return;
    host().keep("name", *name);
    const ApiRequest request{"games/" + state().id + "/join", online::write(online::Join{*name})};
    joining_ = ask_server(host(), request, [this](const Answer& answer) {
      const auto ticket = answer ? online::read_ticket(*answer) : failure(answer.error().cause);
      if (!host().succeeded(ticket)) return;
      Seats(host()).keep(ticket->id, ticket->token);
      host().replace(ticket->id);
    });
  }

  std::string first_id_;
  bool had_seat_;
  bool is_watching_ = false;
  Field name_;
  Errand joining_;
};

}  // namespace

std::unique_ptr<Screen> BrowserNetwork::game_screen(Host& host, std::string_view route) {
  const std::string id = find_id(route);
  if (id.empty()) return std::make_unique<BrokenLinkScreen>(host, route);
  return std::make_unique<LinkedGameScreen>(host, id);
}

}  // namespace noughts::app
