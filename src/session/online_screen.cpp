#include "screens/online_words.hpp"
#include "screens/opening_words.hpp"
#include "session/online_session.hpp"

namespace noughts {

using namespace std::chrono_literals;

namespace {

/// "1662, away"
Message rated_note(int rating, const Message& note) {
  return note == Message{} ? verbatim(std::to_string(rating)) : message("{0}, {1}", rating, note);
}

}  // namespace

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
    if (const auto& rating = ratings_[mark])
      screen.cards[mark].note = rated_note(*rating, screen.cards[mark].note);
  }
  add_clocks(screen);
  add_panel(screen);
  add_sayings(screen);
  screen.takes_moves = takes_moves();
  if (is_awaited() && is_connected()) screen.call = your_turn(game());
  screen.has_ended |= stage() == Stage::closed;
  screen.you = you;
  if (game().is_over()) add_result(screen);
  if (you && stage() != Stage::closed && (is_moving_on_ || !view().situation.next)) {
    const bool goes_on = replica_ && replica_->awaits_next_game();
    screen.play_on = {Action::rematch, goes_on ? message("Next game") : message("Rematch"),
                      allows(Action::rematch) || allows(Action::accept)};
  }
  Message note = message("You can come back to it from the menu.");
  if (view().time_control && stage() != Stage::waiting) {
    note = message("{0} {1}", note,
                   stage() == Stage::playing
                       ? message("The clocks do not stop, and you may lose if you stay away.")
                       : message("You lose the series if you keep the other player waiting."));
  }
  if (is_under_way()) screen.leaving = leaving_question(current(), note);
  return screen;
}

void OnlineSession::add_result(GameScreen& screen) const {
  const std::optional<Mark> you = view().you;
  ResultCard result = result_card(current(), {you == Mark::x, you == Mark::o});
  if (const auto& winner = view().situation.walkover) {
    result = {.winner = winner,
              .headline = message("{0} wins the series!", player_label(current(), *winner)),
              .details = {walkover_line(current(), *winner)}};
    if (you) result.mood = you == winner ? ResultCard::Mood::win : ResultCard::Mood::loss;
  }
  result.details.insert(result.details.end(), new_ratings_.begin(), new_ratings_.end());
  screen.result = std::move(result);
  screen.afterwards = {review_button()};
}

void OnlineSession::add_sayings(GameScreen& screen) const {
  for (const Mark mark : both_marks) {
    const auto& said = view().situation.said[mark];
    const auto& since = said_at_[mark];
    if (!said || !since || (is_muted_ && mark != view().you)) continue;
    const auto left = std::chrono::ceil<Time>(*since + 6s - std::chrono::steady_clock::now());
    if (left <= 0s) continue;
    screen.cards[mark].saying = phrase_text(said->phrase);
    screen.goes_stale_in(left);
  }
}

void OnlineSession::stop_clocks() {
  if (!stopped_at_) stopped_at_ = std::chrono::steady_clock::now();
}

Time OnlineSession::left_of(Time span) const {
  const auto passed = stopped_at_.value_or(std::chrono::steady_clock::now()) - heard_at_;
  return std::max(span - std::chrono::duration_cast<Time>(passed), Time(0));
}

void OnlineSession::add_clocks(GameScreen& screen) const {
  const auto& clock = view().situation.clock;
  if (!clock) return;
  for (const Mark mark : both_marks) {
    const bool is_charged = stage() == Stage::playing && clock->running == mark;
    const Time whole = clock->left[mark];
    const Time left = is_charged ? std::min(whole, left_of(whole + clock->held)) : whole;
    show_clock(screen, mark, left, is_charged && !stopped_at_, mark == view().you);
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
    if (!view().is_rated) rows = {{{button(Action::takeback, message("Ask for a takeback"))}}};
    rows.push_back({{button(Action::draw, message("Offer a draw")),
                     allows(Action::cancel) ? call_off : resign_button(allows(Action::resign))}});
  }
  if (!you && !game().is_over()) rows.push_back({.text = message("You are watching this game.")});
  if (ending_ || !replica_) return;
  add_trouble(rows);
  if (const auto row = opening_row(game()); row && is_awaited()) rows.push_back(*row);
  // A win that can be claimed comes before an offer from the player who has left.
  const bool can_claim = allows(Action::claim) && !game().is_over();
  if (now.offer && (!can_claim || now.offer->by == you)) {
    std::vector answers{
        button(Action::accept, message("Accept"), !game().is_over()),
        button(Action::decline, allows(Action::accept) ? message("Decline") : message("Withdraw"))};
    // Declining the next game of a series would not stop the wait for it.
    if (now.deadline && now.deadline->of == you && game().is_over()) answers.pop_back();
    std::erase_if(answers, std::not_fn(&Button::is_enabled));
    rows.push_back({answers, offer_line(*now.offer, current(), you), attention});
  }
  if (!stopped_at_) add_waits(screen);
}

void OnlineSession::add_trouble(std::vector<PanelRow>& rows) const {
  using enum PanelRow::Tone;
  const std::optional<Mark> you = view().you;
  const online::Situation& now = view().situation;
  if (!is_connected()) {
    // From here nobody can tell whether the server is down, and has stopped the clocks.
    const bool may_run = now.clock && now.clock->running == you && stage() == Stage::playing;
    rows.push_back({{},
                    may_run ? message("The connection is lost, and your clock may still be "
                                      "running. Noughts goes on trying.")
                            : lost_connection_line(),
                    alarm});
  } else if (stopped_at_ && now.clock && stage() == Stage::playing) {
    rows.push_back({{}, message("The server has paused, and so have the clocks."), alarm});
  }
  if (!is_connected() && (is_asking(Action::resign) || is_asking(Action::cancel)))
    rows.back().text = waiting_word_line();
}

void OnlineSession::add_waits(GameScreen& screen) const {
  using enum PanelRow::Tone;
  const std::optional<Mark> you = view().you;
  const online::Situation& now = view().situation;
  const auto counting_down = [&](Time span) {
    const Time left = left_of(span);
    if (left > 0s) screen.goes_stale_in(left > 2min ? Time(20s) : (left % 1s) + 10ms);
    return left;
  };
  if (now.deadline) {
    const Time left = counting_down(now.deadline->in);
    const Message line = deadline_line(now.deadline->of, left, current(), you);
    // Between two games it belongs to the offer of the next, and there is little room.
    if (now.offer && game().is_over()) {
      screen.panel.back().text = message("{0} {1}", screen.panel.back().text, line);
    } else {
      screen.panel.push_back({{}, line, now.deadline->of == you && left < 1h ? attention : plain});
    }
  }
  if (!you) return;
  if (now.claim_in && !(now.deadline && game().is_over())) {
    const Message absent = player_label(current(), other(*you));
    const auto wait = std::chrono::ceil<std::chrono::seconds>(counting_down(*now.claim_in)).count();
    const bool is_series = game().is_over();
    screen.panel.push_back(
        {{{Action::claim, is_series ? message("Claim the series") : message("Claim the win"),
           allows(Action::claim), !is_series}},
         claim_line(absent, wait, is_series),
         attention});
  } else if (view().time_control && allows(Action::cancel) &&
             commentary_.has_told_away(other(*you))) {
    screen.panel.push_back({{}, unbegun_line(), attention});
  }
}

}  // namespace noughts
