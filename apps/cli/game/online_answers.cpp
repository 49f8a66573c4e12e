#include "base/unicode.hpp"
#include "cli/console/prompts.hpp"
#include "cli/game/local_game.hpp"
#include "cli/game/online_game.hpp"
#include "cli/game/phrases.hpp"
#include "cli/review/review_walk.hpp"
#include "records/notation.hpp"

/// What can be typed in an online game.
namespace noughts::cli {

Result<> OnlineGame::obey(const std::string& answer) {
  const auto means = [&](const Message& word) { return console_->means(answer, word); };
  if (console_->means_quit(answer)) throw Leaving();
  if (console_->means_menu(answer)) {
    wants_menu_ = true;
  } else if (console_->means_help(answer)) {
    show_help();
  } else if (means(message("link"))) {
    show_link(true);
  } else if (is_talk(*console_, answer)) {
    return talk(*console_, session_, answer);
  } else if (means(message("computer")) && can_play_meanwhile()) {
    play_computer_meanwhile();
  } else if (const auto focus = cell_to_view(*console_, answer)) {
    return display_.look_at(*focus);
  } else if (session_.stage() == Stage::over) {
    return obey_after_game(answer);
  } else if (console_->means_hint(answer) || means(message("review"))) {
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
    const auto is_awaited = [this] {
      catch_up();
      const auto& deadline = session_.view().situation.deadline;
      return deadline && deadline->of == session_.view().you && !session_.view().days;
    };
    console_->meanwhile(wakeup_, is_awaited, [this] {
      walk_through_review(*console_, SavedGame(session_.current()), session_.view().you);
    });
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
  return choice_meant(*console_, answer);
}

void OnlineGame::play_computer_meanwhile() {
  const auto has_news = [this] {
    catch_up();
    return session_.stage() != Stage::waiting;
  };
  console_->meanwhile(wakeup_, has_news, [this] {
    const Ruleset rules = session_.view().rules;
    const auto computer = choose(*console_, opponent_choice(rules, false));
    Random random(fresh_seed());
    SavedGame game = meanwhile_game(rules, {}, computer, random);
    console_->say(message("This game stops when your opponent comes. To stop sooner, type menu."));
    Transcript none(console_->context(), {});
    LocalSession local(console_->store(), std::move(game), random);
    LocalGame(*console_, none, local).play(LocalGame::Extent::until_menu);
    console_->say(session_.status());
  });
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
       {message("say"), message("Say a set phrase, such as \"Good game!\"")},
       {message("mute"), message("Hide what others say.")},
       {message("computer"), message("Play the computer while you wait for an opponent.")},
       {message("link"), message("Show this game's link and its QR code.")},
       {message("menu"), message("Go to the menu, and keep your seat.")}});
}

}  // namespace noughts::cli
