#include "cli/arguments/arguments.hpp"

#include <iostream>

#include <CLI/CLI.hpp>

#include "cli/engine/engine_arguments.hpp"
#include "cli/games/games_arguments.hpp"
#include "cli/learn/learning_arguments.hpp"
#include "cli/play/play_arguments.hpp"
#include "cli/positions/position_arguments.hpp"
#include "cli/scores/scores_arguments.hpp"
#include "cli/sibling_arguments.hpp"

namespace noughts::cli {
namespace {

constexpr const char* main_examples = R"(Examples:
  noughts                                        The desktop app, or else the menu
  noughts play                                   Open the terminal menu
  noughts play --x human:Ann --o hard            Play the computer at once
  noughts play --resume                          Continue an unfinished game
  noughts play --invite --game gomoku            Get a link for a friend at home
  noughts play --join LINK                       Join a friend's game
  noughts puzzle --name Ann                      Find the forced win
  noughts judge --game gomoku --json h8 i9 g7    Whose turn is it? Who has won?
  noughts games export 7 --format sgf            Print a saved game

Run 'noughts COMMAND --help' for a command's options, or 'man noughts'.)";

/// How many words lead up to and include the command `serve`; none for any other command.
std::optional<std::size_t> words_up_to_serve(std::span<const char* const> words) {
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::string_view word = words[index];
    if (word == "serve") return index + 1;
    if (!word.starts_with("--lang")) break;
    if (word == "--lang") ++index;
  }
  return std::nullopt;
}

/// Without CLI11's lists of what each option needs and excludes, which bury its meaning.
class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string text = Formatter::make_option_opts(option);
    return text.substr(0, std::min(text.find(" Needs:"), text.find(" Excludes:")));
  }
};

/// A command that succeeds names a status only if that may be other than `done`.
constexpr auto exit_of = [](Exit status = Exit::done) { return status; };

/// `Arguments` can `declare` its options, may `check` them against each other, and has a `run`.
template <class Arguments>
Arguments& add_command(Command program, const char* name, const char* help) {
  const auto arguments = std::make_shared<Arguments>();
  arguments->declare(program.subcommand(name, help, [program, arguments] {
    if constexpr (requires { arguments->check(program); }) arguments->check(program);
    program.invocation->command = [arguments](Context& context) {
      return run(context, *arguments).map(exit_of);
    };
  }));
  return *arguments;
}

}  // namespace

Invocation parse_arguments(int count, const char* const* words) {
  Invocation invocation{.command = run_default};
  CLI::App app("Noughts and crosses, gomoku and Ultimate.", "noughts");
  app.set_version_flag("--version", "noughts " NOUGHTS_VERSION);
  app.formatter(std::make_shared<PlainHelp>());
  app.footer(main_examples);
  app.fallthrough();
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

  const Command program{&app, &invocation};
  program.value("--lang", "CODE", "The language, such as en or pl", invocation.language, any_text);
  add_command<PlayArguments>(program, "play", "Play in the terminal");
  add_command<DesktopArguments>(program, "desktop", "Open the desktop app");
  auto& serve = add_command<ServeArguments>(program, "serve", "Run a server for online play");
  add_command<JudgeArguments>(program, "judge", "Say whose turn it is, or who has won");
  add_command<MoveArguments>(program, "move", "Ask a computer player for a move");
  add_command<SolveArguments>(program, "solve", "Prove who wins a position");
  add_command<ReviewArguments>(program, "review", "Judge each move of a game");
  add_command<PuzzleArguments>(program, "puzzle", "Find the forced win");
  add_command<LessonArguments>(program, "lesson", "Learn a game in two minutes");
  add_command<EngineArguments>(program, "engine", "Play under a tournament manager");
  add_command<PerftArguments>(program, "perft", "Count the move sequences of a given length");
  add_command<ScoresArguments>(program, "scores", "Show the ranking, and manage players");
  add_command<GamesArguments>(program, "games", "List and manage saved games");
  app.add_subcommand("help")->group("")->callback([&app] {
    app.clear();
    throw CLI::CallForHelp();
  });

  const std::span all(words, static_cast<std::size_t>(count));
  const std::size_t ours = words_up_to_serve(all).value_or(all.size());
  serve.words.assign(words + ours, words + count);
  try {
    app.parse(static_cast<int>(ours), words);
  } catch (const CLI::Success& request) {
    app.exit(request);
    invocation.finished = Exit::done;
  } catch (const CLI::ParseError& error) {
    std::cerr << "noughts: " << printable(error.what())
              << "\nRun 'noughts --help' for the commands.\n";
    invocation.finished = Exit::wrong_usage;
  }
  return invocation;
}

}  // namespace noughts::cli
