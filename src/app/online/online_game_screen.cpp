#include "app/online/online_game_screen.hpp"

#include "base/scan.hpp"
#include "screens/online_words.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {

OnlineGameScreen::OnlineGameScreen(Host& host, std::unique_ptr<OnlineHost> connection)
    : MatchScreen(host), session_(std::make_unique<OnlineSession>(std::move(connection))) {}

Node OnlineGameScreen::view() {
  const Stage stage = session_->stage();
  if (stage == Stage::connecting) return connecting_sheet();
  if (stage == Stage::closed) return closed_sheet();
  return stage == Stage::waiting && state().you ? waiting_sheet() : MatchScreen::view();
}

void OnlineGameScreen::note_change() {
  if (session_->stage() == Stage::closed && !session_->has_failed()) host().replace("");
}

void OnlineGameScreen::adorn(BoardLayout& layout, const GameScreen& screen) {
  if (state().time_control)
    layout.subtitle = message("{0} ({1})", screen.goal, time_control_label(*state().time_control));
  if (!screen.leaving || !state().time_control || session_->stage() != Stage::playing) return;
  layout.back = button("go:", message("Menu"),
                       confirmed(host(), *screen.leaving, [this] { host().go(""); }), "back");
}

Node OnlineGameScreen::terms(Mark seat) const {
  std::vector<Message> terms{game_title(state().rules)};
  if (state().series.games > 1) terms.push_back(message("A series of {0}", state().series.games));
  if (state().time_control) terms.push_back(time_control_label(*state().time_control));
  if (!state().seeking) {
    terms.push_back(message("You play {0}", piece_label(seat)));
    terms.push_back(state().first == seat ? message("You begin") : message("Your opponent begins"));
  }
  List items;
  for (const Message& term : terms) items.push_back(text(term));
  return group("terms", items);
}

Node OnlineGameScreen::waiting_sheet() {
  const auto invitation = session_->invitation();
  const Confirmation asked = cancelling_question();
  const Node cancel =
      button("cancel", asked.yes, confirmed(host(), asked, [this] { act(Action::cancel); }));
  const Node body =
      invitation ? invitation_blocks(*invitation)
                 : text(message(
                       "Stay on this screen. The game begins when someone asks for the same one."));
  return sheet(host(),
               invitation ? message("Waiting for your friend") : message("Looking for an opponent"),
               {session_->is_connected() ? Node() : text(session_->status(), "trouble"),
                card({}, {terms(near_side()), body, group("buttons", {cancel})})});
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
  return group("words", {link_block(invitation.link), text(reach_line(invitation.reach), "soft"),
                         group("invitation", {code, picture})});
}

Node link_block(const std::string& url) {
  return Node::object({{"kind", "link"},
                       {"label", message("Send this link")},
                       {"url", url},
                       {"copy", message("Copy")},
                       {"share", message("Share")},
                       {"copied", message("The link is copied.")},
                       {"selected", message("Copy the selected link.")}});
}

}  // namespace noughts::app
