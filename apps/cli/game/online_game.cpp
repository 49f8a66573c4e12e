#include "cli/game/online_game.hpp"

#include <chrono>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "cli/console/prompts.hpp"
#include "cli/game/invitation_view.hpp"
#include "cli/review/review_walk.hpp"
#include "online/client/wording.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {

using namespace std::chrono_literals;
using client::Stage;

OnlineGame::OnlineGame(Console& console, Transcript& transcript, client::HomeServer& home,
                       client::GameRequest game_request)
    : console_(&console),
      transcript_(&transcript),
      home_(&home),
      table_(console.context().store, home, std::move(game_request),
             console.context().language.code(), [this] { bell_.notify(); }),
      display_(console, transcript, table_) {}

Result<> OnlineGame::play() {
  try {
    console_->say(table_.status());
    for (catch_up(); !wants_menu_ && table_.stage() != Stage::closed; catch_up()) {
      if (was_interrupted()) throw Leaving();
      if (table_.stage() == Stage::connecting) {
        bell_.wait();
      } else {
        console_->is_live() ? step_at_keyboard() : step_in_pipe();
      }
    }
  } catch (const Leaving&) {
    say_where_it_stands();
    throw;
  }
  if (table_.has_failed()) return failure(table_.status());
  table_.stage() == Stage::closed ? console_->say(table_.status()) : say_where_it_stands();
  return {};
}

void OnlineGame::step_at_keyboard() {
  // An answer that comes at once needs no prompt before it.
  const auto end = std::chrono::steady_clock::now() + 500ms;
  while (table_.is_busy() && !was_interrupted() && std::chrono::steady_clock::now() < end) {
    bell_.wait(50ms);
    catch_up();
  }
  if (table_.stage() != Stage::closed) ask();
}

void OnlineGame::step_in_pipe() {
  if (table_.is_busy()) {
    bell_.wait();
    return;
  }
  const std::optional<std::string> line = console_->peek();
  const bool is_dry = console_->has_run_dry();
  const bool has_offered = table_.offer() && !is_offered();
  if (table_.stage() == Stage::over && !table_.has_next_game()) throw Leaving();
  if (table_.you() && is_dry && table_.stage() != Stage::playing) throw Leaving();

  if ((line && is_urgent(*line)) || (table_.takes_moves() && !(is_dry && has_offered))) {
    ask();
  } else if (table_.can(online::Action::rematch)) {
    succeeded(*console_, table_.play_on());
  } else if (line || is_dry) {
    bell_.wait();
  } else {
    bell_.wait_or_input(std::nullopt);
  }
}

bool OnlineGame::is_urgent(const std::string& line) const {
  if (console_->means_quit(line)) return !table_.you() || table_.stage() != Stage::playing;
  const std::optional<online::Action> action = action_meant(line);
  if (!action || !table_.can(*action)) return false;
  if (table_.stage() == Stage::over) return false;
  if (action == online::Action::claim || action == online::Action::cancel) return true;
  return is_offered() && action != online::Action::resign;
}

void OnlineGame::ask() {
  const auto attend = [this]() -> std::optional<std::string> {
    catch_up();
    const bool is_wanted =
        console_->is_live() ? table_.stage() != Stage::closed : table_.takes_moves();
    return is_wanted ? std::optional(prompt_with_clocks()) : std::nullopt;
  };
  const auto tick = table_.time_control() && can_redraw() ? std::optional(100ms) : std::nullopt;
  const auto answer = console_->ask(prompt_with_clocks(), {&bell_, tick, attend});
  if (!answer) return;
  if (const Result<> done = obey(*answer); !done) display_.announce(done.error());
}

Message OnlineGame::prompt() const {
  if (!table_.you()) return message("Watching. Menu (m) or quit (q):");
  if (table_.stage() == Stage::over && (is_offered() || !table_.offer())) {
    return table_.has_next_game() ? message("Press Enter for the next game, or q to quit:")
                                  : message("Rematch (r), menu (m) or quit (q)? [r]:");
  }
  if (is_offered()) return message("Accept (y), decline (n), or help:");
  if (table_.takes_moves()) return move_prompt(table_.game().position());
  if (table_.can(online::Action::claim)) return message("Claim the win (claim), or help:");
  return table_.is_connected() ? message("Waiting (help, q):") : message("Reconnecting (help, q):");
}

std::string OnlineGame::prompt_with_clocks() const {
  std::string text = console_->words(prompt());
  const auto x = table_.time_left(Mark::x);
  const auto o = table_.time_left(Mark::o);
  if (!x || !o || table_.stage() != Stage::playing) return text;
  return fmt::format("[X {} | O {}] {}", client::clock_text(*x), client::clock_text(*o), text);
}

Result<> OnlineGame::obey(const std::string& answer) {
  const auto means = [&](const Message& word) { return console_->means(answer, word); };
  if (console_->means_quit(answer)) throw Leaving();
  if (console_->means_menu(answer)) {
    wants_menu_ = true;
  } else if (console_->means_help(answer)) {
    show_help();
  } else if (means(message("link"))) {
    show_link(true);
  } else if (const auto focus = cell_to_view(*console_, answer)) {
    return display_.look_at(*focus);
  } else if (table_.stage() == Stage::over) {
    return obey_after_game(answer);
  } else if (means(message("hint")) || means(message("review"))) {
    return failure("An online game gets no help until it is over.");
  } else if (const auto action = action_meant(answer)) {
    return table_.act(*action);
  } else if (answer.empty()) {
    return table_.takes_moves() ? failure("No move was typed. Type a cell, or help.")
                                : failure(table_.status());
  } else {
    return parse_cell(table_.game().position(), answer).and_then([&](Cell cell) {
      return table_.place(cell);
    });
  }
  return {};
}

Result<> OnlineGame::obey_after_game(const std::string& answer) {
  if (console_->means(answer, message("review"))) {
    if (table_.offer() && !is_offered())
      return failure("Your offer could start the next game. Type decline first.");
    walk_through_review(*console_, SavedGame(table_.current()));
    return {};
  }
  const std::optional<online::Action> action = action_meant(answer);
  if (answer.empty() || action == online::Action::rematch || action == online::Action::accept) {
    return table_.play_on();
  }
  if (action != online::Action::decline) {
    return failure("The game is over, so '{0}' is not one of the choices.", excerpt(answer));
  }
  if (!table_.offer()) throw Leaving();
  return table_.act(online::Action::decline);
}

std::optional<online::Action> OnlineGame::action_meant(const std::string& answer) const {
  const std::initializer_list<std::pair<Message, online::Action>> words{
      {message("resign"), online::Action::resign},
      {message("draw"), online::Action::draw},
      {message("undo"), online::Action::takeback},
      {verbatim("takeback"), online::Action::takeback},
      {message("rematch"), online::Action::rematch},
      {verbatim("r"), online::Action::rematch},
      {message("accept"), online::Action::accept},
      {message("yes"), online::Action::accept},
      {message("y"), online::Action::accept},
      {message("decline"), online::Action::decline},
      {message("no"), online::Action::decline},
      {message("n"), online::Action::decline},
      {message("claim"), online::Action::claim},
      {message("cancel"), online::Action::cancel}};
  for (const auto& [word, action] : words) {
    if (console_->means(answer, word)) return action;
  }
  return std::nullopt;
}

void OnlineGame::catch_up() {
  const Stage before = table_.stage();
  const client::Changes changes = table_.poll();
  const Stage stage = table_.stage();
  const bool begins = changes.new_game || (before == Stage::waiting && stage == Stage::playing);
  if (begins) console_->skip_line();
  display_.relay_notices();

  if (stage == Stage::waiting && begins) {
    const auto invitation = table_.invitation();
    if (invitation) show_link(invitation->reach != online::Reach::computer);
    console_->say(table_.status());
  }
  if (stage == Stage::playing && (begins || (changes.moved && !table_.game().computer_due()))) {
    display_.show_board();
    display_.show_status(table_.status());
  }
  if (changes.ended) display_.close_record();
  if (changes.ended && console_->is_live() && table_.you()) console_->say(review_offer());
}

void OnlineGame::show_link(bool with_qr_code) {
  const auto invitation = table_.invitation();
  if (with_qr_code) show_qr_code(*console_, invitation ? invitation->link : table_.link());
  invitation ? show_invitation(*console_, *invitation)
             : console_->say(message("This game's link: {0}", table_.link()));
}

void OnlineGame::show_help() {
  display_.show_help(
      {{message("undo"), message("Ask to take back your last move.")},
       {message("draw"), message("Offer a draw.")},
       {message("accept"), message("Agree to an offer.")},
       {message("decline"), message("Refuse an offer, or withdraw your own.")},
       {message("resign"), message("Give this game up.")},
       {message("claim"), message("Win a timed game whose other player stays away.")},
       {message("cancel"), message("Delete a game that has not begun.")},
       {message("link"), message("Show this game's link and its QR code.")},
       {message("menu"), message("Go to the menu, and keep your seat.")}});
}

void OnlineGame::say_where_it_stands() {
  if (table_.stage() == Stage::playing && table_.game().last_move()) {
    display_.record_board();
    transcript_->end_game();
  }
  if (!table_.is_under_way()) return;
  if (table_.pending_move()) console_->say(message("Your last move may not have arrived."));
  if (table_.running_clock()) console_->say(message("The clock keeps running."));
  if (home_->is_running() && !wants_menu_) {
    console_->say(message("Your server stops now, and starts again when you come back."));
  }
  console_->say(message("To come back: noughts play --join {0}", table_.link()));
}

}  // namespace noughts::cli
