
#include "screens/online_words.hpp"
#include "session/online_session.hpp"

namespace noughts {

using namespace std::chrono_literals;

Message OnlineSession::status() const {
  if (ending_) return *ending_;
  if (!replica_) return message("Connecting...");
  if (!is_connected() && !game().is_over()) return message("Reconnecting...");
  return commentary_.status(*replica_);
}

GameScreen OnlineSession::screen() const {
  const std::optional<Mark> you = view().you;
  GameScreen screen = game_screen(current());
  screen.board.pending = pending_move();
  screen.status = status();
  for (const Mark mark : both_marks) {
    if (view().situation.away[mark]) screen.cards[mark].note = message("away");
    if (!view().players[mark]) screen.cards[mark].name = message("Free seat");
    if (mark == you) screen.cards[mark].note = message("you");
  }
  add_clocks(screen);
  add_panel(screen);
  screen.takes_moves = takes_moves();
  if (screen.takes_moves && is_connected()) screen.call = your_turn(game().position());
  screen.has_ended |= stage() == Stage::closed;
  screen.you = you;
  if (game().is_over()) {
    screen.result = result_card(current(), {you == Mark::x, you == Mark::o});
    screen.afterwards = {review_button()};
  }
  if (you && stage() != Stage::closed) {
    screen.play_on = {Action::rematch,
                      current().has_next_game() ? message("Next game") : message("Rematch"),
                      allows(Action::rematch) || allows(Action::accept)};
  }
  Message note = message("You can come back to it from the menu.");
  if (view().time_control && stage() == Stage::playing) {
    note = message("{0} {1}", note,
                   message("The clocks do not stop, and you may lose if you stay away."));
  }
  if (is_under_way()) screen.leaving = leaving_question(current(), note);
  return screen;
}

Time OnlineSession::left_of(Time span) const {
  const auto passed = std::chrono::steady_clock::now() - heard_at_;
  return std::max(span - std::chrono::duration_cast<Time>(passed), Time(0));
}

void OnlineSession::add_clocks(GameScreen& screen) const {
  constexpr Time little_time = 10s;
  constexpr Time finest_digit = 100ms;
  const auto& clock = view().situation.clock;
  if (!clock) return;
  if (left_of(view().situation.claim_in.value_or(0s)) > 0s) screen.stale_in = finest_digit / 2;
  for (const Mark mark : both_marks) {
    const bool is_running = stage() == Stage::playing && clock->running == mark;
    const Time left = is_running ? left_of(clock->left[mark]) : clock->left[mark];
    screen.cards[mark].clock = {clock_text(left), is_running, left < little_time};
    if (is_running && left < little_time && mark == view().you)
      screen.warning = message("Your time is running out.");
    // In step with the clock, so that its digits change evenly.
    if (is_running && left > 0s) screen.stale_in = (finest_digit / 2) + (left % finest_digit);
  }
}

void OnlineSession::add_panel(GameScreen& screen) const {
  using enum PanelRow::Tone;
  const std::optional<Mark> you = view().you;
  const online::Situation& now = view().situation;
  const auto button = [&](Action action, Message label, bool is_prominent = false) {
    return Button{action, std::move(label), allows(action), is_prominent};
  };
  std::vector<PanelRow>& rows = screen.panel;

  // These stay above what comes and goes, so that no button moves under the pointer.
  if (you) {
    const Button call_off{Action::cancel, message("Call off"), true, false, cancelling_question()};
    rows = {{{button(Action::takeback, message("Ask for a takeback"))}},
            {{button(Action::draw, message("Offer a draw")),
              allows(Action::cancel) ? call_off : resign_button(allows(Action::resign))}}};
  }
  if (!you) rows.push_back({.text = message("You are watching this game.")});
  if (ending_ || !replica_) return;
  if (!is_connected()) {
    rows.push_back(
        {{},
         message("The connection is lost. The game is kept, and Noughts goes on trying."),
         alarm});
  }
  if (now.offer) {
    std::vector answers{
        button(Action::accept, message("Accept"), !game().is_over()),
        button(Action::decline, allows(Action::accept) ? message("Decline") : message("Withdraw"))};
    std::erase_if(answers, std::not_fn(&Button::is_enabled));
    rows.push_back({answers, offer_line(*now.offer, current(), you), attention});
  }
  if (now.claim_in && you && stage() == Stage::playing && is_connected()) {
    const Message absent = player_label(current(), other(*you));
    const auto wait = std::chrono::ceil<std::chrono::seconds>(left_of(*now.claim_in)).count();
    rows.push_back({{button(Action::claim, message("Claim the win"), true)},
                    wait == 0
                        ? message("{0} has left. You may claim the win.", absent)
                        : message("{0} has left. You may claim the win in {1} s.", absent, wait),
                    attention});
  }
}

}  // namespace noughts
