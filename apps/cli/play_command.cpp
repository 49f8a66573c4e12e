#include <algorithm>
#include <csignal>

#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/games_menu.hpp"
#include "cli/plan_menu.hpp"
#include "cli/prompts.hpp"
#include "cli/ranking_menu.hpp"
#include "cli/sitting.hpp"

namespace noughts::cli {
namespace {

int console_descriptor(const std::vector<OutputTarget>& outputs) {
  const bool logs = std::ranges::count(outputs, OutputTarget::Kind::log, &OutputTarget::kind) > 0;
  return logs ? STDERR_FILENO : STDOUT_FILENO;
}

Result<SavedGame> newest_unfinished(Store& store) {
  const auto games = list_unfinished(store, 1);
  if (!games) return failure(games.error());
  if (games->empty()) return failure("There is no unfinished game.");
  return load_game(store, games->front().id);
}

/// The main menu, and the tables that it leads to.
class Lobby {
 public:
  Lobby(Context& context, const PlayArguments& arguments)
      : console_(context, console_descriptor(arguments.outputs)),
        transcript_(context, arguments.outputs),
        random_(arguments.seed ? *arguments.seed : fresh_seed()),
        preset_(arguments.preset) {}

  /// Returns the error that ended it, if any.
  std::optional<Message> run(std::optional<SavedGame> resumed) try {
    const bool is_settled = preset_.players.x && preset_.players.o;
    is_settled ? start() : resume(std::move(resumed));
    for (;;) show_menu();
  } catch (const Leaving& leaving) {
    if (!leaving.error) console_.say(message("Thanks for playing!"));
    return leaving.error;
  }

 private:
  void show_menu() {
    const std::vector<Action> actions{
        {{message("Start"), message("A new game or series.")}, [&] { start(); }},
        {{message("Language")}, [&] { choose_language(); }},
        {{message("Quit")}, [] { throw Leaving(); }},
        {{message("Continue"), message("An unfinished game.")},
         [&] { resume(choose_unfinished(console_)); }},
        {{message("Ranking"), message("Points and profiles.")},
         [&] { run_ranking_menu(console_); }},
        {{message("Saved games"), message("Replay, import and export."), "games"},
         [&] { resume(run_games_menu(console_)); }},
    };
    actions[choose(console_, verbatim("Noughts"), choices_of(actions))].run();
  }

  void start() {
    // The flags settle the first series only, or the menu could never start another kind.
    sit_at(ask_for_plan(console_, std::exchange(preset_, {})));
  }

  void resume(std::optional<SavedGame> saved) {
    if (saved) sit_at(std::move(*saved));
  }

  template <class PlanOrGame>
  void sit_at(PlanOrGame&& what) {
    Table table(console_.context().store, std::forward<PlanOrGame>(what), Random(random_.next()));
    Sitting(console_, transcript_, std::move(table)).play();
  }

  void choose_language() {
    Context& context = console_.context();
    const std::vector<Language> languages = Language::available(context.folders);
    std::vector<Choice> choices;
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
};

}  // namespace

Result<Exit> run(Context& context, const PlayArguments& arguments) {
  // A file target may be a pipe, and its reader's leaving must not end the game.
  std::signal(SIGPIPE, SIG_IGN);
  std::optional<SavedGame> resumed;
  if (arguments.resume) {
    auto saved = newest_unfinished(context.store);
    if (!saved) return failure(saved.error());
    resumed = std::move(*saved);
  }
  const auto error = Lobby(context, arguments).run(std::move(resumed));
  return error ? Result<Exit>(failure(*error)) : Exit::done;
}

}  // namespace noughts::cli
