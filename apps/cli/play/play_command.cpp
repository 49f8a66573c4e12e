#include "cli/club/club.hpp"
#include "cli/club/club_menu.hpp"
#include "cli/console/prompts.hpp"
#include "cli/data/data_menu.hpp"
#include "cli/game/local_game.hpp"
#include "cli/game/online_game.hpp"
#include "cli/games/games_menu.hpp"
#include "cli/learn/exercises.hpp"
#include "cli/play/online_flags.hpp"
#include "cli/play/online_menu.hpp"
#include "cli/play/own_games.hpp"
#include "cli/play/plan_menu.hpp"
#include "cli/play/play_arguments.hpp"
#include "cli/scores/ranking_menu.hpp"
#include "screens/data_card.hpp"
#include "store/store.hpp"

namespace noughts::cli {
namespace {

Stream console_stream(const std::vector<OutputTarget>& outputs) {
  const bool logs = std::ranges::count(outputs, OutputTarget::Kind::log, &OutputTarget::kind) > 0;
  return logs ? Stream::error : Stream::output;
}

/// The game that the flags lead to without a question, unless it is a new one on this machine.
using Shortcut = std::variant<std::monostate, SavedGame, client::GameRequest>;

/// One on this machine, or else one online.
Result<Shortcut> newest_unfinished(Context& context) {
  Store& store = context.store;
  const auto games = store.list_unfinished(1);
  if (!games) return failure(games.error());
  if (!games->empty()) return store.load_game(games->front().id);
  const auto seats = store.list_seats(1);
  if (!seats) return failure(seats.error());
  if (!seats->empty()) return client::Return{seats->front()};
  const auto others = list_own_games(context);
  if (!others) return failure(others.error());
  if (others->empty()) return failure("There is no unfinished game.");
  return others->front().request;
}

Result<> check_signed_in(Context& context, const client::GameRequest& request) {
  const auto* create = std::get_if<client::Create>(&request);
  if (create == nullptr || !create->server) return {};
  if (!create->game.is_rated && create->game.challenged.empty()) return {};
  return Club(context, *create->server).member().map([](const SignIn&) {});
}

/// The main menu, and the games that it leads to.
class MainMenu {
 public:
  MainMenu(Context& context, const PlayArguments& arguments)
      : console_(context, console_stream(arguments.outputs)),
        transcript_(context, arguments.outputs),
        random_(arguments.seed.value_or(fresh_seed())),
        preset_(arguments.preset),
        thinking_time_(arguments.thinking_time.value_or(engine::masters_time)),
        home_(context.folders) {}

  Result<Exit> run(Shortcut shortcut) try {
    if (auto* saved = std::get_if<SavedGame>(&shortcut)) {
      play_here(std::move(*saved));
    } else if (auto* request = std::get_if<client::GameRequest>(&shortcut)) {
      preset_ = {};
      if (const auto played = play_online(std::move(*request)); !played)
        return failure(played.error());
    } else if (preset_.players.x && preset_.players.o) {
      start();
    }
    for (;;) show_menu();
  } catch (const Leaving& leaving) {
    if (leaving.error) return failure(*leaving.error);
    console_.say(message("Thanks for playing!"));
    return Exit::done;
  }

 private:
  void show_menu() {
    // Scripts answer with these entries' numbers, so a new one goes at the end.
    const std::vector<MenuItem> actions{
        {{message("Start"), message("A new game or series.")}, [&] { start(); }},
        {{message("Language")}, [&] { choose_language(); }},
        {{message("Quit"), {}, "q"}, [] { throw Leaving(); }},
        {{message("Continue"), message("An unfinished game.")},
         [&] { resume(choose_unfinished(console_)); }},
        {{message("Ranking"), message("Points and profiles.")},
         [&] { run_ranking_menu(console_); }},
        {{message("Saved games"), message("Replay, import and export."), "games"},
         [&] { resume(run_games_menu(console_)); }},
        {{message("Invite a friend"), message("Send a link to someone on your network."), "invite"},
         [&] { go_online(ask_to_invite(console_, home_)); }},
        {{message("Join a game"), message("With a link or a code."), "join"},
         [&] { go_online(ask_to_join(console_)); }},
        {{message("Online games"), message("Go back to one in progress."), "online"},
         [&] { go_online(choose_own_game(console_)); }},
        {{message("Play on a server"), message("Against a friend, anyone or a computer."),
          "server"},
         [&] { go_online(ask_to_create(console_)); }},
        {{message("Lesson"), message("Learn a game in two minutes.")},
         [&] { ask_for_lesson(console_); }},
        {{message("Puzzles"), message("Find the forced win.")}, [&] { ask_for_puzzles(console_); }},
        {{DataCard().title, message("Export or import all of it."), "data"},
         [&] { run_data_menu(console_); }},
        {{message("Puzzle of the day"), message("The same for everyone."), "today"},
         [&] { ask_for_puzzle_of_the_day(console_); }},
        {{message("Club"), message("Your account, the lobby and ratings."), "club"},
         [&] { run_club_menu(console_, [&](auto request) { go_online(std::move(request)); }); }},
    };
    actions[choose(console_, verbatim("Noughts"), choices_of(actions))].run();
  }

  void start() {
    // The flags settle the first series only, or the menu could never start another kind.
    play_here(ask_for_plan(console_, std::exchange(preset_, {})));
  }

  void resume(std::optional<SavedGame> saved) {
    if (saved) play_here(std::move(*saved));
  }

  template <class PlanOrGame>
  void play_here(PlanOrGame&& what) {
    LocalSession session(console_.store(), std::forward<PlanOrGame>(what), Random(random_.next()));
    session.set_thinking_time(thinking_time_);
    LocalGame(console_, transcript_, session).play(LocalGame::Extent::until_menu);
  }

  void go_online(std::optional<client::GameRequest> request) {
    if (request) succeeded(console_, play_online(std::move(*request)));
  }

  Result<> play_online(client::GameRequest request) {
    return check_signed_in(console_.context(), request).and_then([&] {
      return OnlineGame(console_, transcript_, home_, std::move(request)).play();
    });
  }

  void choose_language() {
    Context& context = console_.context();
    const std::vector<Language> languages = Language::available(context.folders);
    std::vector<Option> choices;
    std::size_t current = 0;
    for (const Language& language : languages) {
      if (language.code() == context.language.code()) current = choices.size();
      choices.push_back({verbatim(language.name()), {}, language.code()});
    }
    context.language = languages[choose(console_, message("Which language?"), choices, current)];
    const auto kept = context.settings.set("language", context.language.code());
    if (!kept) context.warn(kept.error());
  }

  Console console_;
  Transcript transcript_;
  Random random_;
  Preset preset_;
  Time thinking_time_;
  client::HomeServer home_;
};

}  // namespace

Result<Exit> run(Context& context, const PlayArguments& arguments) {
  // A file target may be a pipe, and its reader's leaving must not end the game.
  survive_broken_pipes();
  const auto request = game_request_of(arguments, last_server(context.settings));
  if (!request) {
    context.warn(request.error());
    return Exit::wrong_usage;
  }
  Result<Shortcut> shortcut = arguments.resume ? newest_unfinished(context) : Shortcut();
  if (!shortcut) return failure(shortcut.error());
  if (const auto& online = *request) shortcut = *online;
  return MainMenu(context, arguments).run(std::move(*shortcut));
}

}  // namespace noughts::cli
