#include "cli/game/local_game.hpp"

#include "base/unicode.hpp"
#include "cli/console/prompts.hpp"
#include "cli/console/waiting.hpp"
#include "cli/review/review_walk.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

Result<bool> changed(const Result<>& done) {
  return done.map([] { return true; });
}

MoveReply await_answer(MoveRequest question) {
  if (!needs_engine(question.bot)) return think(std::move(question));
  return unless_interrupted(
      [&](std::stop_token cancel) { return think(std::move(question), std::move(cancel)); });
}

}  // namespace

void LocalGame::play() {
  keep_safe([&] {
    for (play_game(); !wants_menu_ && deal_again();) play_game();
  });
}

void LocalGame::play_once() {
  keep_safe([&] { play_game(); });
}

void LocalGame::keep_safe(const std::function<void()>& games) {
  try {
    games();
    table_.keep();
    wants_menu_ ? say_where_it_stands() : display_.relay_notices();
  } catch (const Leaving&) {
    say_where_it_stands();
    throw;
  }
}

void LocalGame::play_game() {
  console_->skip_line();
  for (display_.relay_notices(); !table_.game().is_over(); display_.relay_notices()) {
    if (was_interrupted()) throw Leaving();
    if (auto question = table_.question()) {
      table_.accept(await_answer(std::move(*question)));
    } else {
      take_turn();
    }
    if (wants_menu_) return;
  }
  display_.close_record();
}

void LocalGame::take_turn() {
  const Game& game = table_.game();
  display_.show_board();
  for (;;) {
    const SavedGame& current = table_.current();
    Message status = status_line(current);
    if (current.points() > 0) {
      status = message("{0} Earned so far: {1}.", status, points_label(current.points()));
    }
    display_.show_status(status);

    const auto done = obey(console_->ask(move_prompt(game.position())));
    if (!done) display_.announce(done.error());
    if (done && *done) return;
  }
}

Result<bool> LocalGame::obey(const std::string& answer) {
  const auto means = [&](const Message& word) { return console_->means(answer, word); };
  if (answer.empty()) return failure("No move was typed. Type a cell, or help.");
  if (console_->means_quit(answer)) throw Leaving();
  if (means(message("undo"))) return changed(table_.undo());
  if (means(message("redo"))) return changed(table_.redo());
  if (means(message("resign"))) return changed(table_.resign());
  if (means(message("draw"))) return offer_draw();
  if (means(message("hint"))) return give_hint();
  if (console_->means_menu(answer)) return wants_menu_ = true;
  if (console_->means_help(answer)) {
    show_help();
    return false;
  }
  if (const auto cell = cell_to_view(*console_, answer)) {
    return display_.look_at(*cell).map([] { return false; });
  }
  const auto cell = parse_cell(table_.game().position(), answer);
  return cell ? changed(table_.place(*cell)) : failure(cell.error());
}

Result<bool> LocalGame::offer_draw() {
  // A script speaks for both players; at a keyboard, the other one has a say.
  if (console_->has_keyboard() && table_.game().can_agree_draw()) {
    if (!confirm(*console_, draw_offer_line(table_.current()))) {
      return failure("The draw is declined.");
    }
  }
  return changed(table_.agree_draw());
}

Result<bool> LocalGame::give_hint() {
  return table_.hint_request().map([&](const HintRequest& question) {
    table_.accept(unless_interrupted(
        [&](std::stop_token cancel) { return think(question, std::move(cancel)); }));
    display_.show_board();
    display_.relay_notices();
    return false;
  });
}

bool LocalGame::deal_again() {
  if (table_.has_next_game() && !console_->has_keyboard()) {
    table_.play_on();
    return true;
  }
  const auto suggestion = table_.next_opponent();
  const bool is_change = suggestion && suggestion->is_change;
  if (console_->has_keyboard() && table_.game().setup().people() > 0) {
    if (is_change) console_->say(message("{0} To do so, type try.", suggestion->line));
    console_->say(review_offer());
  }
  const Message prompt = table_.has_next_game()
                             ? message("Press Enter for the next game, or q to quit:")
                             : message("Restart (r), menu (m) or quit (q)? [r]:");
  for (;;) {
    const std::string answer = console_->ask(prompt);
    const auto means = [&](const Message& word) { return console_->means(answer, word); };
    if (console_->means_quit(answer) || means(message("n")) || means(message("no")))
      throw Leaving();
    if (answer.empty() || means(verbatim("r")) || means(message("restart")) ||
        means(message("y")) || means(message("yes"))) {
      table_.play_on();
      return true;
    }
    if (is_change && means(message("try"))) {
      table_.play_against(suggestion->opponent);
      return true;
    }
    if (console_->means_menu(answer)) return false;
    if (means(message("review"))) {
      walk_through_review(*console_, table_.current());
    } else if (console_->means_help(answer)) {
      console_->say(review_offer());
    } else if (const auto cell = cell_to_view(*console_, answer)) {
      succeeded(*console_, display_.look_at(*cell));
    } else {
      console_->say(
          message("The game is over, so '{0}' is not one of the choices.", excerpt(answer)));
    }
  }
}

void LocalGame::say_where_it_stands() {
  table_.keep();
  display_.relay_notices();
  if (!table_.game().is_over() && table_.game().last_move()) display_.record_board();
  const Series standings = table_.current().standings();
  if (standings.games > 1 && !standings.is_over()) {
    // Between two games the last one has been printed, and this line alone is not worth a page.
    table_.game().is_over() ? console_->say(standings_line(standings))
                            : display_.announce(standings_line(standings));
  }
  if (table_.game().last_move()) transcript_->end_game();
  if (!table_.is_under_way()) return;
  console_->say(table_.is_stored()
                    ? message("The game is saved. To continue: noughts play --resume")
                    : message("The game could not be saved."));
}

void LocalGame::show_help() {
  display_.show_help(
      {{message("hint"), message("Show a good move, as (+). The game then earns no points.")},
       {message("undo"), message("Take back your last move, and the computer's reply.")},
       {message("redo"), message("Play again what was taken back.")},
       {message("resign"), message("Give this game up.")},
       {message("draw"), message("Agree a draw with the other person.")},
       {message("menu"), message("Go back, and keep the game for later.")}});
}

}  // namespace noughts::cli
