#include "session/local_session.hpp"

namespace noughts {

GameScreen LocalSession::screen() const {
  GameScreen screen = game_screen(current_);
  if (hinted_) screen.board.pointers = {{*hinted_}};
  if (!current_.unrated()) screen.points = points_label(current_.points());
  screen.stakes = stakes_line(current_);
  screen.panel = panel();
  if (game().setup().people() == 1)
    screen.opponent = game().setup().computers[other(game().acting_person())];
  screen.takes_moves = !game().is_over() && !game().computer_due();
  if (screen.takes_moves && game().setup().people() == 1) screen.call = your_turn();
  screen.is_celebrated = winner(game().position().outcome()).has_value();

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

std::vector<PanelRow> LocalSession::panel() const {
  if (suggestion_) {
    const Message next = message("Next opponent: {0}", bot_title(suggestion_->opponent));
    return {{{{Action::next_opponent, next}}, suggestion_->line, PanelRow::Tone::advice},
            {{review_button()}}};
  }
  if (game().is_over()) return {{{review_button()}}};

  std::vector<PanelRow> rows{
      {{{Action::takeback, message("Undo"), game().can_undo()},
        {Action::redo, message("Redo"), game().can_redo()},
        {Action::hint, message("Hint"), !game().computer_due() && !wants_hint_},
        resign_button(true)}}};
  if (game().setup().people() == 1) return rows;
  const Message asked = player_label(current_, game().mark_of(other(game().acting_person())));
  rows.push_back({{{Action::draw, message("Offer a draw"), game().can_agree_draw(), false,
                    Confirmation{message("{0}, do you agree to a draw?", asked), message("Agree"),
                                 message("Play on")}}}});
  return rows;
}

}  // namespace noughts
