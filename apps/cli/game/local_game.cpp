#include "cli/game/local_game.hpp"

#include "base/unicode.hpp"
#include "cli/console/prompts.hpp"
#include "cli/console/waiting.hpp"
#include "cli/review/review_walk.hpp"
#include "records/notation.hpp"

namespace noughts::cli {

void LocalGame::play(Extent extent) try {
  // A single game is a second try, from the review of one that was just played.
  if (extent == Extent::one_game) display_.skip_goal();
  play_game();
  while (extent == Extent::until_menu && !wants_menu_ && ask_to_play_on()) play_game();
  session_->keep();
  wants_menu_ ? say_where_it_stands() : display_.relay_notices();
} catch (const Leaving&) {
  say_where_it_stands();
  throw;
}

void LocalGame::play_game() {
  // Whoever has just asked for the game is ready.
  if (session_->is_paused()) session_->act(Action::pause);
  console_->skip_line();
  for (display_.relay_notices(); !session_->game().is_over(); display_.relay_notices()) {
    if (was_interrupted()) throw Leaving();
    if (!run_search()) take_turn();
    if (wants_menu_) return;
  }
  display_.close_record();
}

void LocalGame::take_turn() {
  const Game& game = session_->game();
  display_.show_board();
  for (;;) {
    const SavedGame& current = session_->current();
    Message status = status_line(current);
    if (current.points() > 0) {
      status = message("{0} Earned so far: {1}.", status, points_label(current.points()));
    }
    display_.show_status(status);
    display_.explain_opening();

    const std::optional<std::string> answer = ask_for_move();
    if (!answer) return;
    const auto done = obey(*answer);
    if (!done) display_.announce(done.error());
    if ((done && *done) || game.is_over()) return;
  }
}

std::optional<std::string> LocalGame::ask_for_move() {
  const Message prompt = turn_prompt(session_->game());
  if (!session_->current().clock) return console_->ask_command(prompt);
  const auto attend = [&]() -> std::optional<std::string> {
    session_->poll();
    if (session_->game().is_over()) return std::nullopt;
    return display_.with_clocks(prompt);
  };
  const Wakeup never;
  auto answer = console_->ask(display_.with_clocks(prompt), {&never, Time(100), attend});
  if (answer && console_->means_quit(*answer)) throw Leaving();
  return answer;
}

Result<bool> LocalGame::pause() {
  if (const auto paused = session_->act(Action::pause); !paused) return failure(paused.error());
  console_->ask_command(message("The game is paused. Press Enter to go on:"));
  return session_->act(Action::pause).map([] { return false; });
}

Result<bool> LocalGame::obey(const std::string& answer) {
  const auto means = [&](const Message& word) { return console_->means(answer, word); };
  if (answer.empty()) return failure("No move was typed. Type a cell, or help.");
  if (means(message("undo"))) return act(Action::takeback);
  if (means(message("redo"))) return act(Action::redo);
  if (means(message("resign"))) return act(Action::resign);
  if (means(message("draw"))) return act(Action::draw);
  if (console_->means_hint(answer)) return act(Action::hint);
  if (means(message("pause"))) return pause();
  if (const auto choice = choice_meant(*console_, answer)) return act(*choice);
  if (console_->means_menu(answer)) return wants_menu_ = true;
  if (console_->means_help(answer)) {
    show_help();
    return false;
  }
  if (const auto cell = cell_to_view(*console_, answer)) {
    return display_.look_at(*cell).map([] { return false; });
  }
  return parse_cell(session_->game().position(), answer)
      .and_then([&](Cell cell) { return session_->place(cell); })
      .map([] { return true; });
}

Result<bool> LocalGame::act(Action action) {
  if (action == Action::resign && !confirm_resigning(*console_)) return false;
  // A script speaks for both players; at a keyboard, the other one has a say.
  const GameScreen screen = session_->screen();
  const Button* button = screen.button(action);
  if (action == Action::draw && console_->has_keyboard() && button != nullptr &&
      button->confirmation && !confirm(*console_, button->confirmation->question)) {
    return failure("The draw is declined.");
  }
  return session_->act(action).map([&] {
    if (action != Action::hint) return true;
    run_search();
    display_.show_board();
    display_.relay_notices();
    return false;
  });
}

bool LocalGame::run_search() {
  auto request = session_->search_request();
  if (!request) return false;
  request->table = table_;
  const bool is_quick = request->is_quick();
  const auto work = [&](std::stop_token cancel) {
    return think(std::move(*request), std::move(cancel));
  };
  session_->accept(is_quick ? work({}) : unless_interrupted(work));
  return true;
}

bool LocalGame::ask_to_play_on() {
  if (session_->current().has_next_game() && !console_->has_keyboard()) {
    session_->act(Action::rematch);
    return true;
  }
  const auto suggestion = session_->next_opponent();
  if (console_->has_keyboard() && session_->game().setup().people() > 0) {
    if (suggestion) console_->say(message("{0} To do so, type try.", suggestion->line));
    console_->say(review_offer());
  }
  const Message prompt = session_->current().has_next_game()
                             ? message("Press Enter for the next game, or q to quit:")
                             : message("Restart (r), menu (m) or quit (q)? [r]:");
  for (;;) {
    const std::string answer = console_->ask_command(prompt);
    const auto means = [&](const Message& word) { return console_->means(answer, word); };
    if (means(message("n")) || means(message("no"))) throw Leaving();
    if (answer.empty() || means(verbatim("r")) || means(message("restart")) ||
        means(message("y")) || means(message("yes"))) {
      session_->act(Action::rematch);
      return true;
    }
    if (suggestion && means(message("try"))) {
      session_->act(Action::next_opponent);
      return true;
    }
    if (console_->means_menu(answer)) return false;
    if (means(message("review"))) {
      walk_through_review(*console_, session_->current());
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
  session_->keep();
  display_.relay_notices();
  if (!session_->game().is_over() && session_->game().last_move()) display_.record_board();
  const Series standings = session_->current().standings();
  if (standings.games > 1 && !standings.is_over()) {
    const Message line = standings_line(standings, session_->current().seating());
    // Between two games the last one has been printed, and this line alone is not worth a page.
    session_->game().is_over() ? console_->say(line) : display_.announce(line);
  }
  if (session_->game().last_move()) transcript_->end_game();
  if (!session_->is_under_way()) return;
  console_->say(session_->is_stored()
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
       {message("pause"), message("Stop the clocks of a timed game.")},
       {message("menu"), message("Go back, and keep the game for later.")}});
}

}  // namespace noughts::cli
