#include "app/online/network.hpp"
#include "app/online/online_game_screen.hpp"
#include "base/scan.hpp"
#include "screens/clock_words.hpp"
#include "screens/club_words.hpp"
#include "screens/online_words.hpp"
#include "screens/opening_words.hpp"
#include "text/descriptions.hpp"

/// What an online game's screen shows while there is no board to show.
namespace noughts::app {
namespace {

Node dead_end(Host& host, const Message& title, const Message& cause, const Node& way_on) {
  return sheet(host, title, {card({}, {text(cause), group("buttons", {way_on})})});
}

Node new_game_link(Host& host) { return link(host, "#online", message("New game"), "primary"); }

}  // namespace

Node OnlineGameScreen::terms(Mark seat) const {
  std::vector<Message> terms{game_title(state().rules)};
  if (state().is_rated) terms.push_back(message("Rated"));
  if (state().series.games > 1) terms.push_back(message("A series of {0}", state().series.games));
  if (const auto& control = state().time_control) terms.push_back(time_control_label(*control));
  if (const auto& days = state().days) terms.push_back(days_label(*days));
  const OpeningRule opening = state().prelude.opening;
  if (opening != OpeningRule::free) terms.push_back(opening_title(opening));
  if (!state().seeking) {
    if (opening != OpeningRule::swap2) terms.push_back(message("You play {0}", piece_label(seat)));
    terms.push_back(state().first == seat ? message("You begin") : message("Your opponent begins"));
  }
  List items;
  for (const Message& term : terms) items.push_back(text(term));
  return group("terms", items);
}

Node OnlineGameScreen::waiting_sheet() {
  const auto invitation = session_->invitation();
  Message title = message("Looking for an opponent");
  Node body = text(
      state().days
          ? message("You can leave this screen. When someone comes, the game is in the menu.")
          : message("Stay on this screen. The game begins when someone asks for the same one."));
  if (const std::string& name = state().challenged; !name.empty()) {
    title = message("Waiting for {0}", name);
    body = group("words", {text(message("{0} will find your challenge in the club. You can leave "
                                        "this screen meanwhile.",
                                        name)),
                           link_block(message("Send this link"),
                                      invitation ? invitation->link : session_->link())});
  } else if (invitation) {
    title = message("Waiting for your friend");
    body = invitation_blocks(*invitation);
  }
  const Confirmation asked = cancelling_question();
  const Node cancel = button(
      "cancel", asked.yes,
      confirmed(host(), asked, only_if(!session_->is_busy(), [this] { act(Action::cancel); })));
  const Message trouble = session_->is_busy() ? waiting_word_line() : session_->status();
  // What comes and goes stands last, so that no button moves.
  List blocks{card({}, {terms(near_side()), body, group("buttons", {cancel})})};
  if (patience_ && !*patience_) {
    blocks.push_back(card(message("Nobody is here yet"),
                          {text(message("The search goes on while you play.")),
                           group("buttons", {button(
                                                "meanwhile", message("Play the computer meanwhile"),
                                                [this] { play_meanwhile(); }, "primary")})}));
  }
  if (!session_->is_connected()) blocks.push_back(text(trouble, "trouble"));
  return sheet(host(), title, blocks);
}

Node OnlineGameScreen::join_sheet() {
  const Mark seat = state().players.x ? Mark::o : Mark::x;
  const auto& inviter = state().players[other(seat)];
  if (session_->stage() != Stage::waiting) return sheet(host(), message("Joining..."), {});
  const bool is_named = inviter && !inviter->name.empty();
  Node profile;
  if (is_named && state().is_member[other(seat)]) {
    profile =
        group("buttons", {button("inviter", message("About {0}", inviter->name),
                                 [this, name = inviter->name] { enter_club("#player/" + name); })});
  }
  return sheet(
      host(),
      is_named ? message("{0} invites you to play", inviter->name)
               : message("You are invited to play"),
      {card({}, {terms(seat), paragraph(describe(state().rules).guide, "soft"), join_form()}),
       profile, session_->is_connected() ? Node() : text(session_->status(), "trouble")});
}

Node OnlineGameScreen::join_form() {
  const std::string you = member();
  const std::string& challenged = state().challenged;
  const auto idle = [this](Act act) { return only_if(!is_joining(), std::move(act)); };
  const Node watch = button("watch", message("Watch"),
                            idle([this] { host().replace(watching_route(address(state().id))); }));
  const auto answer = [](const Message& words, List buttons) {
    return group("words", {text(words), group("buttons", std::move(buttons))});
  };
  const Message kept = message("This seat is kept for {0}.", challenged);
  if (you.empty() && (state().is_rated || !challenged.empty())) {
    return answer(
        challenged.empty() ? message("This game is rated, so you need an account.") : kept,
        {sign_in_button(address(state().id)), watch});
  }
  if (!challenged.empty() && challenged != you) return answer(kept, {watch});

  const Act take_seat = [this, you] {
    if (!you.empty()) return join(you);
    const auto name = parse_optional_nickname(name_.text);
    if (!name_.accepts(name)) return;
    host().keep("name", *name);
    join(*name);
  };
  const Node sit = button("join", message("Join"), idle(take_seat), "primary");
  if (you.empty())
    return group("inline",
                 {field("nickname", message("Your nickname"), name_, "join"), sit, watch});
  const Node decline = button("decline", message("Decline"),
                              idle([this] { host().succeeded(session_->decline_challenge()); }));
  return answer(message("You play as {0}.", you), {sit, challenged.empty() ? watch : decline});
}

Node OnlineGameScreen::sign_in_button(const std::string& onward) {
  return button(
      "sign-in", message("Sign in"), [this, onward] { enter_club("#account/" + onward); },
      "primary");
}

Node OnlineGameScreen::closed_sheet() {
  if (session_->closure() != Closure::gone) return failure_sheet();
  if (!state().you || (state().players.x && state().players.o)) return gone_sheet(host());
  if (state().seeking) {
    return dead_end(host(), message("The search has ended"), message("Nobody came this time."),
                    new_game_link(host()));
  }
  if (state().challenged.empty()) return gone_sheet(host());
  return dead_end(host(), message("No game this time"), session_->status(), new_game_link(host()));
}

Node gone_sheet(Host& host) {
  return dead_end(host, message("This game is gone"),
                  message("It was cancelled or has expired, or the link is incomplete."),
                  new_game_link(host));
}

Node OnlineGameScreen::invitation_blocks(const online::Invitation& invitation) const {
  std::string_view menu = std::string_view(invitation.link).substr(0, invitation.link.rfind('/'));
  take_prefix(menu, "http://");
  const Node code = group(
      "words",
      {text(message("Or they can type this code at {0}", menu), "soft"),
       text(verbatim(invitation.code.substr(0, 3) + ' ' + invitation.code.substr(3)), "code")});
  const Node picture = Node::object({{"kind", "image"},
                                     {"url", qr_url(invitation)},
                                     {"label", message("The link as a QR code")}});
  return group("words",
               {link_block(message("Send this link"), invitation.link),
                text(reach_line(invitation.reach), "soft"), group("invitation", {code, picture})});
}

}  // namespace noughts::app
