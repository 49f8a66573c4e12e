#include "app/online/online_game_screen.hpp"

#include "app/game/local_game.hpp"
#include "app/online/followed_games.hpp"
#include "app/online/network.hpp"
#include "base/scan.hpp"
#include "screens/clock_words.hpp"
#include "screens/club_words.hpp"
#include "screens/online_words.hpp"
#include "session/plan.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

Node phrases_switch(Host& host) {
  const bool is_on = host.setting(phrases_setting) != "off";
  return Node::object(
             {{"kind", "switch"}, {"label", message("Show what others say")}, {"isOn", is_on}})
      .doing(phrases_setting, [&host, is_on](const std::string& /*value*/) {
        host.keep(phrases_setting, is_on ? "off" : "on");
      });
}

}  // namespace

Way take_way(std::string_view& route) {
  if (take_prefix(route, watching_route(""))) return Way::to_watch;
  return take_prefix(route, one_game_route("")) ? Way::to_one_game : Way::to_play;
}

OnlineGameScreen::OnlineGameScreen(Host& host, Way way, std::unique_ptr<OnlineHost> connection)
    : MatchScreen(host),
      way_(way),
      session_(std::make_unique<OnlineSession>(std::move(connection))),
      name_{host.player()} {}

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out.
OnlineGameScreen::~OnlineGameScreen() {
  if (meanwhile_) host().tell(message("The search for an opponent has stopped."));
}

std::string OnlineGameScreen::route_to(const std::string& id) const {
  if (way_ == Way::to_watch) return watching_route(address(id));
  return way_ == Way::to_one_game ? one_game_route(address(id)) : address(id);
}

Node OnlineGameScreen::view() {
  if (meanwhile_) {
    return meanwhile_->view()
        .with("subtitle", message("Still looking for an opponent..."))
        .with("back", button("go:", message("Back"), [this] { meanwhile_ = nullptr; }, "back"));
  }
  const Stage stage = session_->stage();
  if (stage == Stage::connecting) return connecting_sheet();
  if (stage == Stage::closed) return closed_sheet();
  if (state().you) return stage == Stage::waiting ? waiting_sheet() : MatchScreen::view();
  // The seat that was taken may be this player's, with the answer still on its way.
  const bool is_invited = way_ == Way::to_play && (stage == Stage::waiting || is_joining());
  return is_invited ? join_sheet() : MatchScreen::view();
}

std::optional<BoardScene> OnlineGameScreen::scene() const {
  return meanwhile_ ? meanwhile_->scene() : MatchScreen::scene();
}

Cast OnlineGameScreen::cast() const {
  return meanwhile_ ? meanwhile_->cast() : MatchScreen::cast();
}

void OnlineGameScreen::poll() {
  session_->mute(host().setting(phrases_setting) == "off");
  MatchScreen::poll();
  if (meanwhile_) meanwhile_->poll();
}

void OnlineGameScreen::note_change() {
  const Stage stage = session_->stage();
  if (stage != Stage::closed) {
    note_game_shown(host(), state(), session_->link());
  } else if (!session_->has_failed()) {
    stop_following(host(), state().id);
    host().replace("");
  }
  if (first_id_.empty()) first_id_ = state().id;
  // A rematch has begun, and a reload must go on with it.
  if (way_ == Way::to_one_game && state().id != first_id_) way_ = Way::to_play;

  if (stage == Stage::waiting) {
    constexpr int lonely_after_ms = 15'000;
    if (patience_ || !state().you || !state().seeking || state().days) return;
    patience_ = host().ask("wait", Node::object({{"milliseconds", lonely_after_ms}}),
                           [](const Fields& /*nothing*/) {});
  } else if (std::exchange(meanwhile_, nullptr) && stage == Stage::playing) {
    // It also catches a tap that was meant for the other board.
    host().open_dialog([&host = host()] {
      return dialog(host, message("Somebody has come to play!"),
                    {text(message("Your game with the computer is kept for later."))}, {},
                    message("Play"), "primary");
    });
  }
}

void OnlineGameScreen::play_meanwhile() {
  const Plan last = last_plan(host());
  const Bot computer = last.opponent.computer.value_or(suggested_opponent);
  Random random(host().next_seed());
  meanwhile_ = resume_game(host(), meanwhile_game(state().rules, last.player, computer, random));
}

Act OnlineGameScreen::leaving(const GameScreen& screen, Act act) {
  if (!screen.leaving || !state().time_control || session_->stage() == Stage::waiting) return act;
  return confirmed(host(), *screen.leaving, std::move(act));
}

void OnlineGameScreen::adorn(BoardLayout& layout, const GameScreen& screen) {
  std::vector<Message> terms;
  if (state().is_rated) terms.push_back(message("rated"));
  if (const auto& control = state().time_control) terms.push_back(time_control_label(*control));
  if (const auto& days = state().days) terms.push_back(days_label(*days));
  if (!terms.empty()) layout.subtitle = message("{0} ({1})", screen.goal, comma_list(terms));
  if (screen.leaving && state().time_control)
    layout.back =
        button("go:", message("Menu"), leaving(screen, [this] { host().go(""); }), "back");
  // Whoever watches cannot say anything, but hears it.
  if (!state().you) layout.choices = [&host = host()] { return phrases_switch(host); };
  add_players(layout, screen);
  add_ways_on(layout, screen);
}

void OnlineGameScreen::add_players(BoardLayout& layout, const GameScreen& screen) {
  for (const Mark mark : both_marks) {
    Node& card = layout.players.at(mark == near_side() ? 1 : 0);
    const Message& saying = screen.cards[mark].saying;
    card = card.with("saying", saying);
    // The ending may take the place of the cards.
    if (screen.result && saying != Message{})
      layout.notes.push_back(text(saying_line(session_->current(), mark, saying), "soft"));
    if (!state().is_member[mark]) continue;
    const std::string name = session_->current().player(mark).name;
    const Command visit{"go:" + ("#player/" + name), message("About {0}", name),
                        leaving(screen, [this, name] { enter_club("#player/" + name); })};
    card = card.with("link", button_for(visit).with("route", ("#player/" + name)));
    layout.more.push_back(visit);
  }
}

void OnlineGameScreen::add_ways_on(BoardLayout& layout, const GameScreen& screen) {
  const auto step = [&](const char* key, const Message& label, const std::string& id) {
    return Command{key, label,
                   leaving(screen, [this, id] { host().go(one_game_route(address(id))); })};
  };
  List others;
  for (const Button& offered : screen.afterwards)
    others.push_back(button_for(command_for(offered)));
  if (const auto& previous = state().previous) {
    const Command back = step("previous-game", message("Previous game"), *previous);
    way_ == Way::to_one_game&& screen.result ? others.push_back(button_for(back))
                                             : layout.more.push_back(back);
  }
  if (session_->can_say() && (way_ != Way::to_one_game || !screen.result)) {
    Command say = phrases_command();
    const bool is_crowded = screen.button(Action::take_black) != nullptr;
    say.icon = screen.result || is_crowded ? nullptr : "speech";
    screen.result ? others.push_back(button_for(say))
                  : (is_crowded ? layout.more : layout.commands).push_back(say);
  }
  if (!screen.result) return;
  layout.ending = layout.ending.with("others", others);
  if (const auto& next = state().situation.next; next && way_ == Way::to_one_game) {
    layout.ending = layout.ending.with(
        "main",
        button_for(step("next-game", message("Next game"), *next)).with("style", "primary"));
  }
  // A player's games are saved unasked.
  if (state().you) return;
  layout.more.push_back(
      {"save", message("Save"), [this] {
         if (host().succeeded(host().library().save_online_game(state().id, session_->current())))
           host().tell(message("It is among your saved games."));
       }});
}

Command OnlineGameScreen::phrases_command() {
  const auto list = [this] {
    List phrases;
    for (const online::Phrase phrase : online::all_phrases) {
      phrases.push_back(
          button("say:" + std::string(online::name_of(phrase)), phrase_text(phrase),
                 closing(host(), [this, phrase] { host().succeeded(session_->say(phrase)); })));
    }
    return dialog(host(), message("Say something"),
                  {group("buttons", phrases), phrases_switch(host())}, {}, message("Close"));
  };
  return {"say", message("Say something"), [this, list] { host().open_dialog(list); }};
}

}  // namespace noughts::app
