#include "cli/arguments/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/arguments/option_values.hpp"
#include "cli/play/play_arguments.hpp"

namespace noughts::cli {
namespace {

HelpFooter main_footer() {
  return {
      {message("Run 'noughts COMMAND --help' for a command's options, or 'man noughts'.")},
      {{"noughts", message("The desktop app, or else the menu")},
       {"noughts play", message("Open the terminal menu")},
       {"noughts play --x human:Ann --o hard", message("Play the computer at once")},
       {"noughts play --resume", message("Continue an unfinished game")},
       {"noughts play --invite --game gomoku", message("Get a link for a friend at home")},
       {"noughts play --join LINK", message("Join a friend's game")},
       {"noughts account register Ann --server URL", message("Join a server's club")},
       {"noughts puzzle --today", message("Solve the puzzle of the day")},
       {"noughts judge --game gomoku --json h8 i9 g7", message("Whose turn is it? Who has won?")},
       {"noughts games export 7 --format sgf", message("Print a saved game")},
       {"noughts data export noughts-data.json", message("Take all your data to a browser")}}};
}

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

}  // namespace

Invocation parse_arguments(int count, const char* const* words) {
  Invocation invocation{.command = run_default};
  CLI::App app("", "noughts");
  Help help;
  help.describe(&app, message("Noughts and crosses, gomoku and Ultimate."));
  help.set_footer(&app, main_footer());
  app.set_version_flag("--version", "noughts " NOUGHTS_VERSION);
  app.fallthrough();
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

  const std::span all(words, static_cast<std::size_t>(count));
  const std::size_t ours = words_up_to_serve(all).value_or(all.size());
  const Command program{&app, &invocation, &help};
  program.value("--lang", "CODE", message("The language, such as en or pl"), invocation.language,
                any_text);
  add_command<PlayArguments>(program, "play", message("Play in the terminal"));
  add_sibling_commands(program, {words + ours, words + count});
  add_account_command(program);
  add_club_command(program);
  add_position_commands(program);
  add_learning_commands(program);
  add_engine_command(program);
  add_perft_command(program);
  add_scores_command(program);
  add_games_command(program);
  add_data_command(program);
  app.add_subcommand("help")->group("")->callback([&app] {
    app.clear();
    throw CLI::CallForHelp();
  });

  try {
    app.parse(static_cast<int>(ours), words);
  } catch (const CLI::CallForHelp&) {
    help.print(app, invocation.language);
    invocation.finished = Exit::done;
  } catch (const CLI::CallForVersion& request) {
    std::ignore = write_to(Stream::output, std::string(request.what()) + '\n');
    invocation.finished = Exit::done;
  } catch (const CLI::ParseError& error) {
    std::ignore = write_to(Stream::error, "noughts: " + printable(error.what()) +
                                              "\nRun 'noughts --help' for the commands.\n");
    invocation.finished = Exit::wrong_usage;
  }
  return invocation;
}

}  // namespace noughts::cli
