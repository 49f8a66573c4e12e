#include "cli/game/online_game.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "cli/console/prompts.hpp"
#include "cli/game/invitation_view.hpp"
#include "cli/review/review_walk.hpp"
#include "records/notation.hpp"

namespace noughts::cli {

using namespace std::chrono_literals;

OnlineGame::OnlineGame(Console& console, Transcript& transcript, client::HomeServer& home,
                       client::GameRequest request)
    : console_(&console),
      transcript_(&transcript),
      home_(&home),
      session_(client::connect(console.store(), home, std::move(request), console.language().code(),
                               [this] { wakeup_.notify(); })),
      display_(console, transcript, session_) {}

Result<> OnlineGame::play() {
  try {
    console_->say(session_.status());
    for (catch_up(); !wants_menu_ && session_.stage() != Stage::closed; catch_up()) {
      if (was_interrupted()) throw Leaving();
      if (session_.stage() == Stage::connecting) {
        wakeup_.wait();
      } else {
        console_->is_live() ? step_at_keyboard() : step_in_pipe();
      }
    }
  } catch (const Leaving&) {
    say_where_it_stands();
    throw;
  }
  if (session_.has_failed()) return failure(session_.status());
  session_.stage() == Stage::closed ? console_->say(session_.status()) : say_where_it_stands();
  return {};
}

void OnlineGame::step_at_keyboard() {
  // An answer that comes at once needs no prompt before it.
  const auto end = std::chrono::steady_clock::now() + 500ms;
  while (session_.is_busy() && !was_interrupted() && std::chrono::steady_clock::now() < end) {
    wakeup_.wait(50ms);
    catch_up();
  }
  if (session_.stage() != Stage::closed) ask();
}

void OnlineGame::step_in_pipe() {
  if (session_.is_busy()) {
    wakeup_.wait();
    return;
  }
  const std::optional<std::string> line = console_->peek();
  const bool is_dry = console_->has_run_dry();
  const bool has_offered = offer() && !is_offered();
  if (session_.stage() == Stage::over && !session_.current().has_next_game()) throw Leaving();
  if (session_.view().you && is_dry && session_.stage() != Stage::playing) throw Leaving();

  if ((line && is_urgent(*line)) || (session_.takes_moves() && !(is_dry && has_offered))) {
    ask();
  } else if (session_.can(Action::rematch)) {
    succeeded(*console_, session_.act(Action::rematch));
  } else if (line || is_dry) {
    wakeup_.wait();
  } else {
    wakeup_.wait_or_input(std::nullopt);
  }
}

bool OnlineGame::is_urgent(const std::string& line) const {
  if (console_->means_quit(line)) return !session_.view().you || session_.stage() != Stage::playing;
  const std::optional<Action> action = action_meant(line);
  if (!action || !session_.can(*action)) return false;
  if (session_.stage() == Stage::over) return false;
  if (action == Action::claim || action == Action::cancel) return true;
  return is_offered() && action != Action::resign;
}

void OnlineGame::ask() {
  const auto attend = [this]() -> std::optional<std::string> {
    catch_up();
    const bool is_wanted =
        console_->is_live() ? session_.stage() != Stage::closed : session_.takes_moves();
    return is_wanted ? std::optional(prompt_with_clocks()) : std::nullopt;
  };
  const auto tick =
      session_.view().time_control && can_redraw() ? std::optional(100ms) : std::nullopt;
  const auto answer = console_->ask(prompt_with_clocks(), {&wakeup_, tick, attend});
  if (!answer) return;
  if (const Result<> done = obey(*answer); !done) display_.announce(done.error());
}

Message OnlineGame::prompt() const {
  if (!session_.view().you) return message("Watching. Menu (m) or quit (q):");
  if (session_.stage() == Stage::over && (is_offered() || !offer())) {
    return session_.current().has_next_game()
               ? message("Press Enter for the next game, or q to quit:")
               : message("Rematch (r), menu (m) or quit (q)? [r]:");
  }
  if (is_offered()) return message("Accept (y), decline (n), or help:");
  if (session_.takes_moves()) return move_prompt(session_.game().position());
  if (session_.can(Action::claim)) return message("Claim the win (claim), or help:");
  return session_.is_connected() ? message("Waiting (help, q):")
                                 : message("Reconnecting (help, q):");
}

std::string OnlineGame::prompt_with_clocks() const {
  std::string text = console_->words(prompt());
  const auto [x, o] = session_.screen().cards;
  if (!x.clock || !o.clock || session_.stage() != Stage::playing) return text;
  return fmt::format("[X {} | O {}] {}", x.clock->text, o.clock->text, text);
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
  } else if (session_.stage() == Stage::over) {
    return obey_after_game(answer);
  } else if (means(message("hint")) || means(message("review"))) {
    return session_.act(Action::hint);
  } else if (const auto action = action_meant(answer)) {
    if (action == Action::resign && session_.can(*action) && !confirm_resigning(*console_))
      return {};
    return session_.act(*action);
  } else if (answer.empty()) {
    return session_.takes_moves() ? failure("No move was typed. Type a cell, or help.")
                                  : failure(session_.status());
  } else {
    return parse_cell(session_.game().position(), answer).and_then([&](Cell cell) {
      return session_.place(cell);
    });
  }
  return {};
}

Result<> OnlineGame::obey_after_game(const std::string& answer) {
  if (console_->means(answer, message("review"))) {
    if (offer() && !is_offered())
      return failure("Your offer could start the next game. Type decline first.");
    walk_through_review(*console_, SavedGame(session_.current()), session_.view().you);
    return {};
  }
  const std::optional<Action> action = action_meant(answer);
  if (answer.empty() || action == Action::rematch || action == Action::accept) {
    return session_.act(Action::rematch);
  }
  if (action != Action::decline) {
    return failure("The game is over, so '{0}' is not one of the choices.", excerpt(answer));
  }
  if (!offer()) throw Leaving();
  return session_.act(Action::decline);
}

std::optional<Action> OnlineGame::action_meant(const std::string& answer) const {
  const std::initializer_list<std::pair<Message, Action>> words{
      {message("resign"), Action::resign},   {message("draw"), Action::draw},
      {message("undo"), Action::takeback},   {verbatim("takeback"), Action::takeback},
      {message("rematch"), Action::rematch}, {verbatim("r"), Action::rematch},
      {message("accept"), Action::accept},   {message("yes"), Action::accept},
      {message("y"), Action::accept},        {message("decline"), Action::decline},
      {message("no"), Action::decline},      {message("n"), Action::decline},
      {message("claim"), Action::claim},     {message("cancel"), Action::cancel}};
  for (const auto& [word, action] : words) {
    if (console_->means(answer, word)) return action;
  }
  return std::nullopt;
}

void OnlineGame::catch_up() {
  const Stage before = session_.stage();
  const Changes changes = session_.poll();
  const Stage stage = session_.stage();
  const bool begins = changes.new_game || (before == Stage::waiting && stage == Stage::playing);
  if (begins) console_->skip_line();
  display_.relay_notices();

  if (stage == Stage::waiting && begins) {
    const auto invitation = session_.invitation();
    if (invitation) show_link(invitation->reach != online::Reach::computer);
    console_->say(session_.status());
  }
  if (stage == Stage::playing && (begins || (changes.moved && !session_.game().computer_due()))) {
    display_.show_board();
    display_.show_status(session_.status());
  }
  if (changes.ended) display_.close_record();
  if (changes.ended && console_->is_live() && session_.view().you) console_->say(review_offer());
}

void OnlineGame::show_link(bool with_qr_code) {
  const auto invitation = session_.invitation();
  if (with_qr_code) show_qr_code(*console_, invitation ? invitation->link : session_.link());
  invitation ? show_invitation(*console_, *invitation)
             : console_->say(message("This game's link: {0}", session_.link()));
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
  if (session_.stage() == Stage::playing && session_.game().last_move()) {
    display_.record_board();
    transcript_->end_game();
  }
  if (!session_.is_under_way()) return;
  if (session_.pending_move()) console_->say(message("Your last move may not have arrived."));
  const auto& clock = session_.view().situation.clock;
  if (session_.stage() == Stage::playing && clock && clock->running)
    console_->say(message("The clock keeps running."));
  if (home_->is_running() && !wants_menu_) {
    console_->say(message("Your server stops now, and starts again when you come back."));
  }
  console_->say(message("To come back: noughts play --join {0}", session_.link()));
}

}  // namespace noughts::cli
