#include "screens/opening_words.hpp"
#include "session/local_session.hpp"
#include "text/personas.hpp"

namespace noughts {

GameScreen LocalSession::screen() const {
  GameScreen screen = game_screen(current_);
  if (hinted_) screen.board.pointers = {{*hinted_}};
  screen.points = current_.points();
  add_turn(screen);
  add_clocks(screen);
  PerMark<bool> is_here{};
  for (const Mark mark : both_marks) {
    is_here[mark] = !current_.player(mark).computer;
    if (is_here[mark] && current_.player(mark).name.empty())
      screen.cards[mark].name = screen.you ? message("You") : piece_label(mark);
  }
  if (game().is_over()) {
    screen.result = result_card(current_, is_here);
    screen.afterwards = {review_button()};
    if (plan_.is_matched && !sequel_) screen.result->details.push_back(next_level_line());
    if (suggestion_) {
      screen.result->details.push_back(suggestion_->line);
      screen.afterwards.push_back(
          {Action::next_opponent, message("Next: {0}", persona_of(suggestion_->opponent).name)});
    }
  } else {
    screen.panel = panel();
    if (!current_.unrated()) screen.stakes = stakes_line(current_);
  }
  const Message again =
      current_.origin == Origin::practice ? message("New game") : message("Play again");
  screen.play_on = {Action::rematch, sequel_ ? message("Next game") : again};
  if (!is_under_way()) return screen;

  const bool is_at_stake = current_.is_at_stake() || sequel_;
  Confirmation& leaving = screen.leaving.emplace(leaving_question(
      current_, is_at_stake ? message("A discarded game counts as a loss.") : Message()));
  if (!is_stored_) {
    leaving.yes = message("Leave");
    leaving.detail = message("The game could not be saved.");
  }
  screen.discard = {Action::cancel, message("Discard")};
  return screen;
}

void LocalSession::add_turn(GameScreen& screen) const {
  const bool awaits_a_person = !game().is_over() && !game().computer_due() && !is_paused();
  screen.takes_moves = awaits_a_person && !swap2::is_a_choice(game().opening_stage());
  if (game().setup().people() == 1) {
    screen.you = game().mark_of(game().acting_person());
    screen.opponent = game().setup().computers[other(game().acting_person())];
    if (awaits_a_person) screen.call = your_turn(game());
  }
  if (game().computer_due()) {
    const Message thinker = player_label(current_, game().mark_to_act());
    screen.status = pictured_as(screen.status, message("{0} is thinking...", thinker));
  }
  if (is_paused() && !game().is_over()) screen.status = message("The game is paused.");
}

void LocalSession::add_clocks(GameScreen& screen) const {
  if (!clocks_) return;
  for (const Seat seat : both_seats) {
    show_clock(screen, game().mark_of(seat), clocks_->left(seat), clocks_->running() == seat,
               !current_.player(seat).computer);
  }
}

std::vector<PanelRow> LocalSession::panel() const {
  std::vector<PanelRow> rows{{{{Action::takeback, message("Undo"), game().can_undo()},
                               {Action::redo, message("Redo"), game().can_redo()},
                               {Action::hint, message("Hint"),
                                !game().computer_due() && !wants_hint_ && !is_paused() &&
                                    game().opening_stage() == swap2::Stage::over},
                               resign_button(true)}}};
  if (clocks_) {
    rows.front().buttons.push_back({Action::pause,
                                    is_paused() ? message("Go on") : message("Pause"),
                                    is_paused() || !game().computer_due(), is_paused()});
  }
  if (const auto row = opening_row(game()); row && !game().computer_due() && !is_paused())
    rows.push_back(*row);
  if (game().setup().people() == 1) return rows;
  const Message asked = player_label(current_, game().mark_of(other(game().acting_person())));
  rows.push_back({{{Action::draw, message("Offer a draw"), game().can_agree_draw(), false,
                    Confirmation{message("{0}, do you agree to a draw?", asked), message("Agree"),
                                 message("Play on")}}}});
  return rows;
}

}  // namespace noughts
