#include "app/game/match_screen.hpp"
#include "app/online/api.hpp"
#include "app/online/lobby.hpp"
#include "app/online/seats.hpp"
#include "app/online/socket_host.hpp"
#include "app/routes.hpp"
#include "base/scan.hpp"
#include "board/names.hpp"
#include "online/protocol/answers.hpp"
#include "screens/online_words.hpp"
#include "session/online_session.hpp"
#include "text/descriptions.hpp"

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

class OnlineGameScreen final : public MatchScreen {
 public:
  OnlineGameScreen(Host& host, std::string id)
      : MatchScreen(host),
        first_id_(std::move(id)),
        had_seat_(!Seats(host).token(first_id_).empty()),
        session_(std::make_unique<OnlineSession>(std::make_unique<SocketHost>(host, first_id_))),
        name_{host.player()} {}

  std::string route() const override { return state().id.empty() ? first_id_ : state().id; }

  Node view() override {
    const Stage stage = session_->stage();
    if (stage == Stage::connecting) {
      const bool is_alone = host().surroundings().has_server == false;
      return sheet(host(), session_->status(),
                   {is_alone ? text(no_server_line(), "empty") : Node()});
    }
    if (stage == Stage::closed) return closed_sheet();
    if (stage == Stage::waiting && state().you) return waiting_sheet();
    if (stage == Stage::waiting && !is_watching_) return join_sheet();
    return MatchScreen::view();
  }

 private:
  const online::View& state() const { return session_->view(); }
  Session& session() const override { return *session_; }
  Mark near_side() const override { return state().you.value_or(Mark::x); }

  void note_change() override {
    if (session_->stage() == Stage::closed && !session_->has_failed()) host().replace("");
  }

  void adorn(BoardLayout& layout, const GameScreen& screen) override {
    if (state().time_control)
      layout.subtitle =
          message("{0} ({1})", screen.goal, time_control_label(*state().time_control));
    if (!screen.leaving || !state().time_control || session_->stage() != Stage::playing) return;
    layout.back = button("go:", message("Menu"),
                         confirmed(host(), *screen.leaving, [this] { host().go(""); }), "back");
  }

  Node terms(Mark seat) const {
    std::vector<Message> terms{game_title(state().rules)};
    if (state().series.games > 1) terms.push_back(message("A series of {0}", state().series.games));
    if (state().time_control) terms.push_back(time_control_label(*state().time_control));
    if (!state().seeking) {
      terms.push_back(message("You play {0}", piece_label(seat)));
      terms.push_back(state().first == seat ? message("You begin")
                                            : message("Your opponent begins"));
    }
    List items;
    for (const Message& term : terms) items.push_back(text(term));
    return group("terms", items);
  }

  Node closed_sheet() {
    const Node watch = button("watch", message("Watch"), [this] { host().replace(route()); });
    // With the seat refused, the game may still be there.
    return gone_sheet(host(), text(session_->status()),
                      had_seat_ && state().id.empty() ? watch : Node());
  }

  Node waiting_sheet() {
    const auto invitation = session_->invitation();
    const Confirmation asked = cancelling_question();
    const Node cancel =
        button("cancel", asked.yes, confirmed(host(), asked, [this] { act(Action::cancel); }));
    const Node body =
        invitation
            ? invitation_blocks(*invitation)
            : text(message(
                  "Keep this page open. The game begins when someone asks for the same one."));
    return sheet(
        host(),
        invitation ? message("Waiting for your friend") : message("Looking for an opponent"),
        {session_->is_connected() ? Node() : text(session_->status(), "trouble"),
         card({}, {terms(near_side()), body, group("buttons", {cancel})})});
  }

  Node invitation_blocks(const online::Invitation& invitation) const {
    std::string_view menu = std::string_view(invitation.link).substr(0, invitation.link.rfind('/'));
    take_prefix(menu, "http://");
    const Node link = Node::object({{"kind", "link"},
                                    {"label", message("Send this link")},
                                    {"url", invitation.link},
                                    {"copy", message("Copy")},
                                    {"share", message("Share")},
                                    {"copied", message("The link is copied.")},
                                    {"selected", message("Copy the selected link.")}});
    const Node code = group(
        "words",
        {text(message("Or they can type this code at {0}", menu), "soft"),
         text(verbatim(invitation.code.substr(0, 3) + ' ' + invitation.code.substr(3)), "code")});
    const Node picture = Node::object({{"kind", "image"},
                                       {"url", "api/games/" + state().id + "/qr.svg"},
                                       {"label", message("The link as a QR code")}});
    return group("words", {link, text(reach_line(invitation.reach), "soft"),
                           group("invitation", {code, picture})});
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
  std::unique_ptr<OnlineSession> session_;
  bool is_watching_ = false;
  Field name_;
  Errand joining_;
};

}  // namespace

ScreenPointer online_game_screen(Host& host, std::string_view link_end) {
  std::string id = find_id(link_end);
  if (id.empty()) return std::make_unique<BrokenLinkScreen>(host, link_end);
  return std::make_unique<OnlineGameScreen>(host, std::move(id));
}

}  // namespace noughts::app
