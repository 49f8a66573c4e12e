#include "cli/arguments/arguments.hpp"

#include <iostream>
#include <span>

#include <CLI/CLI.hpp>

#include "cli/arguments/option_values.hpp"
#include "coach/puzzles.hpp"
#include "online/client/wording.hpp"
#include "records/names.hpp"
#include "rules/perft.hpp"
#include "table/plan.hpp"

namespace noughts::cli {
namespace {

constexpr const char* games_help = R"(Games:
  classic, gomoku, gomoku-exact, ultimate, ultimate-count, nine-in-one, or
  WxHkK[-exact]: K in a row on W columns and H rows, such as 4x4k3.
)";

constexpr const char* players_help = R"(
Computer players:
  random, defensive, easy, medium, hard, skilled, expert, master.
)";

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

constexpr const char* play_examples = R"(
Examples:
  noughts play --game ultimate --x human:Ann --o medium
  noughts play --game 7x6k4 --x human --o human --games 3 --first random
  noughts play --x hard --o easy --seed 1 --output file:games.txt
  noughts play --invite --game gomoku --name Ann --clock 5+3
  noughts play --server https://example.org --anyone
  noughts play --server 192.168.1.5:8080 --join K7M2QX --name Ola)";

constexpr const char* position_examples = R"(
A position is its moves in order; '-' is the empty board, and 'o:' first lets O
begin. With none, positions are read from standard input, one a line.

Examples:
  noughts judge --legal 5 1 9
  noughts move --game gomoku --player hard --json h8i9g7
  noughts move --game ultimate --player master --time-ms 200 e5 d6
  noughts review 5 2 1 9
  noughts solve --game 6x5k4 -
  noughts solve --game ultimate-count --json < endgames.txt)";

auto between(auto least, decltype(least) most = std::numeric_limits<decltype(least)>::max()) {
  return [=](std::string_view text) { return parse_between(text, least, most); };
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

/// Without CLI11's lists of what each option needs and excludes, which bury its meaning.
class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string text = Formatter::make_option_opts(option);
    return text.substr(0, std::min(text.find(" Needs:"), text.find(" Excludes:")));
  }
};

/// Declares the commands to CLI11, and collects what it finds.
class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "noughts " NOUGHTS_VERSION);
    app_.formatter(std::make_shared<PlainHelp>());
    app_.footer(main_examples);
    app_.require_subcommand(0, 1);
    app_.fallthrough();
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    value(app_, "--lang", "CODE", "The language, such as en or pl", invocation_.language, any_text);
    add_play();
    add_seed(command("desktop", "Open the desktop app", desktop_,
                     "Example:\n  noughts desktop --lang pl"),
             desktop_.seed);
    command("serve", "Run a server for online play", serve_, "");
    add_judge();
    add_move();
    add_solve();
    add_review();
    add_puzzle();
    add_lesson();
    add_engine();
    add_perft();
    add_scores();
    add_games();
    app_.add_subcommand("help")->group("")->callback([this] {
      app_.clear();
      throw CLI::CallForHelp();
    });
  }

  Invocation finish(std::span<const char* const> words) && {
    const std::size_t ours = words_up_to_serve(words).value_or(words.size());
    for (const char* word : words.subspan(ours)) serve_.words.emplace_back(word);
    try {
      app_.parse(static_cast<int>(ours), words.data());
    } catch (const CLI::Success& request) {
      app_.exit(request);
      invocation_.finished = Exit::done;
    } catch (const CLI::ParseError& error) {
      std::cerr << "noughts: " << printable(error.what())
                << "\nRun 'noughts --help' for the commands.\n";
      invocation_.finished = Exit::wrong_usage;
    }
    return std::move(invocation_);
  }

 private:
  static Result<std::string> any_text(std::string_view text) { return std::string(text); }

  /// An option whose text `parse` turns into `target`.
  CLI::Option* value(CLI::App& command, const std::string& name, const std::string& type,
                     const std::string& help, auto& target, auto parse) {
    return option(command, name, type, help, [&target, parse](const std::string& text) {
      return parse(text).map([&](const auto& parsed) { target = parsed; });
    });
  }

  CLI::Option* option(CLI::App& command, const std::string& name, const std::string& type,
                      const std::string& help,
                      const std::function<Result<>(const std::string&)>& take) {
    const auto take_all = [this, name, take](const CLI::results_t& texts) {
      for (const std::string& text : texts) refuse_unless(take(text), name);
      return true;
    };
    return command.add_option(name, CLI::callback_t(take_all), help)->type_name(type);
  }

  void refuse_unless(const Result<>& taken, const std::string& name) {
    if (taken || invocation_.bad_value) return;
    invocation_.bad_value = message("{0}: {1}", name, taken.error());
  }

  CLI::App& command(const std::string& name, const std::string& help, const auto& arguments,
                    const std::string& footer) {
    return *app_.add_subcommand(name, help)->footer(footer)->callback([this, &arguments] {
      invocation_.command = arguments;
    });
  }

  template <class Arguments>
  static CLI::App& action(CLI::App& parent, const std::string& name, const std::string& help,
                          Arguments& arguments, Arguments::Action chosen) {
    return *parent.add_subcommand(name, help)->callback([&arguments, chosen] {
      arguments.action = chosen;
    });
  }

  void add_game(CLI::App& to, auto& rules) {
    value(to, "--game", "GAME", "Which game (default: classic)", rules, parse_ruleset);
  }

  void add_seed(CLI::App& to, std::optional<std::uint64_t>& seed) {
    value(to, "--seed", "N", "Repeat the same random choices", seed, between(std::uint64_t{0}));
  }

  void add_play() {
    auto& play = command("play", "Play in the terminal", play_,
                         std::string(games_help) + players_help + play_examples);
    Preset& preset = play_.preset;
    add_game(play, preset.rules);
    value(play, "--x", "WHO", "human, human:NAME or a computer player", preset.players.x,
          parse_player);
    value(play, "--o", "WHO", "The same; with both, there is no menu", preset.players.o,
          parse_player);
    option(play, "--first", "x|o|random", "Who begins", [&preset](const std::string& text) {
      return parse_beginner(text).map([&](auto mark) { preset.first.emplace(mark); });
    });
    value(play, "--games", "N", "The length of the series", preset.games,
          between(1, Series::longest));
    add_seed(play, play_.seed);
    option(play, "--output", "TARGET", "console, log, printer[:QUEUE] or file:PATH",
           [this](const std::string& text) {
             return parse_output(text).map([&](const auto& to) { play_.outputs.push_back(to); });
           })
        ->take_all();
    add_online(play);
    play.add_flag("--resume", play_.resume, "Continue the newest unfinished game")
        ->excludes("--game", "--x", "--o", "--first", "--games")
        ->excludes("--server", "--invite", "--join", "--watch");
    play.callback([this, &players = preset.players] {
      if (players.x && players.o) refuse_unless(check_distinct(*players.x, *players.o), "--o");
      invocation_.command = play_;
    });
  }

  void add_online(CLI::App& play) {
    OnlineFlags& flags = play_.online;
    play.option_defaults()->group("Online");
    value(play, "--server", "URL", "Play on that server", flags.server, client::parse_server);
    play.add_flag("--invite", flags.invite, "Start a server for the home network")
        ->excludes("--server");
    play.add_flag("--anyone", flags.anyone, "Be matched with any opponent")
        ->needs("--server")
        ->excludes("--first");
    value(play, "--clock", "MIN+SEC", "Minutes each, and seconds a move", flags.clock,
          client::parse_time_control);
    value(play, "--name", "NAME", "Your nickname", flags.name, parse_nickname);
    const auto visit = [&](const char* name, const char* help, auto& address) {
      return value(play, name, "LINK", help, address, any_text)
          ->excludes("--invite", "--anyone", "--clock", "--game", "--first", "--games");
    };
    visit("--join", "Join a game, or go back to it; or a code", flags.join);
    visit("--watch", "Watch a game", flags.watch)->excludes("--join", "--x", "--o", "--name");
    play.option_defaults()->group("Options");
  }

  void add_positions(CLI::App& to, PositionArguments& positions) {
    add_game(to, positions.rules);
    to.add_flag("--json", positions.json, "Print one JSON object a line");
    to.add_option("position", positions.words, "The moves so far")->take_all();
  }

  void add_judge() {
    auto& judge = command("judge", "Say whose turn it is, or who has won", judge_,
                          std::string(games_help) + position_examples);
    add_positions(judge, judge_.positions);
    judge.add_flag("--legal", judge_.legal, "List the legal moves too");
  }

  void add_move() {
    auto& move = command("move", "Ask a computer player for a move", move_,
                         std::string(games_help) + players_help + position_examples);
    add_positions(move, move_.positions);
    value(move, "--player", "NAME", "Which computer player (default: hard)", move_.player,
          parse_bot);
    add_seed(move, move_.seed);
    add_limits(move, move_.limits, "master's default: under a second");
  }

  void add_limits(CLI::App& to, engine::Limits& limits, const std::string& usual_time) {
    value(to, "--time-ms", "N", "Think for at most this long (" + usual_time + ")", limits.time,
          parse_milliseconds);
    value(to, "--nodes", "N", "Look at about this many positions", limits.nodes,
          between(std::uint64_t{0}));
    value(to, "--threads", "N", "Think on this many threads; 0 for all cores (default: 1)",
          limits.threads, parse_threads);
  }

  void add_solve() {
    auto& solve = command("solve", "Prove who wins a position", solve_,
                          std::string(games_help) + position_examples);
    add_positions(solve, solve_.positions);
    add_limits(solve, solve_.limits, "default: a minute");
    solve.callback([this] {
      refuse_unless(check_solvable(solve_.positions.rules), "--game");
      invocation_.command = solve_;
    });
  }

  void add_review() {
    auto& review = command("review", "Judge each move of a game", review_,
                           std::string(games_help) + position_examples);
    add_positions(review, review_.positions);
    value(review, "--time-ms", "N", "For the whole game (default: 120 for each move)", review_.time,
          parse_milliseconds);
  }

  void add_pupil(CLI::App& to, auto& arguments, const std::string& usual_game) {
    value(to, "--game", "GAME", "gomoku or ultimate (default: " + usual_game + ")", arguments.rules,
          [](std::string_view text) { return parse_ruleset(text).and_then(coach::check_taught); });
    value(to, "--name", "NAME", "Keep the progress in this profile", arguments.name,
          parse_nickname);
  }

  void add_puzzle() {
    auto& puzzle = command("puzzle", "Find the forced win", puzzle_,
                           "Examples:\n  noughts puzzle --name Ann\n"
                           "  noughts puzzle --game ultimate --win-in 4\n"
                           "  noughts puzzle --name Ann --list");
    add_pupil(puzzle, puzzle_, "gomoku");
    value(puzzle, "--win-in", "N", "2 to 6 moves (default: the shortest that is unsolved)",
          puzzle_.moves, between(coach::shortest_puzzle, coach::longest_puzzle));
    value(puzzle, "--number", "N", "Begin with this one", puzzle_.number, between(std::size_t{1}))
        ->needs("--win-in");
    puzzle.add_flag("--list", puzzle_.list, "Show the progress instead")->excludes("--number");
    puzzle.add_flag("--json", puzzle_.json, "List every puzzle as JSON instead")
        ->excludes("--number");
  }

  void add_lesson() {
    add_pupil(command("lesson", "Learn a game in two minutes", lesson_,
                      "Example:\n  noughts lesson --game gomoku"),
              lesson_, "ultimate");
  }

  void add_engine() {
    auto& engine = command(
        "engine", "Play under a tournament manager", engine_,
        "Examples:\n  noughts engine --protocol gomocup\n  noughts engine --protocol codingame");
    value(engine, "--protocol", "gomocup|codingame", "What the manager speaks", engine_.protocol,
          parse_protocol)
        ->required();
    value(engine, "--player", "NAME", "Which computer player (default: master)", engine_.player,
          parse_bot);
    add_seed(engine, engine_.seed);
    add_limits(engine, engine_.limits, "default: within the protocol's clock");
  }

  void add_perft() {
    auto& perft = command("perft", "Count the move sequences of a given length", perft_,
                          "Example:\n  noughts perft --game ultimate --depth 5");
    add_game(perft, perft_.rules);
    value(perft, "--depth", "N", "The number of moves", perft_.depth, between(0, deepest_perft))
        ->required();
  }

  void add_listing(CLI::App& to, auto& arguments) {
    to.require_subcommand(0, 1);
    to.add_flag("--json", arguments.json, "Print JSON");
    value(to, "--limit", "N", "List only the first N", arguments.limit, between(1));
  }

  void add_scores() {
    using enum ScoresArguments::Action;
    auto& scores = command("scores", "Show the ranking, and manage players", scores_,
                           "Examples:\n  noughts scores --limit 10\n"
                           "  noughts scores import old/dat.txt --encoding windows-1252");
    add_listing(scores, scores_);
    auto& import =
        action(scores, "import", "Raise names to the points in a dat.txt", scores_, import_file);
    value(import, "file", "FILE", "One nickname:points a line", scores_.file, any_text)->required();
    value(import, "--encoding", "E", "The file's encoding (default: detect it)", scores_.encoding,
          any_text);
    action(scores, "export", "Print the ranking as a dat.txt", scores_, export_all);
    const auto named = [&](CLI::App& to) -> CLI::App& {
      value(to, "name", "NAME", "A nickname", scores_.name, parse_nickname)->required();
      return to;
    };
    named(action(scores, "show", "Show a player's wins, draws and losses", scores_, show));
    auto& renaming = named(action(scores, "rename", "Rename a player", scores_, rename));
    value(renaming, "new-name", "NAME", "The new nickname", scores_.new_name, parse_nickname)
        ->required();
    named(action(scores, "delete", "Delete a player, with their points", scores_, erase));
  }

  void add_games() {
    using enum GamesArguments::Action;
    auto& games = command("games", "List and manage saved games", games_,
                          "Examples:\n  noughts games --limit 5\n"
                          "  noughts games export 7 --format sgf > game.sgf\n"
                          "  noughts games review 7\n"
                          "  noughts games read final.psq --json");
    add_listing(games, games_);
    const auto with_file = [&](CLI::App& to) {
      value(to, "file", "FILE", "An SGF, PSQ or text record", games_.file, any_text)->required();
    };
    const auto with_id = [&](CLI::App& to) -> CLI::App& {
      value(to, "id", "ID", "The game's number in the list", games_.id, between(GameId{1}))
          ->required();
      return to;
    };
    with_file(action(games, "import", "Save the games in a file", games_, import_file));
    with_file(action(games, "read", "Show the games in a file, saving nothing", games_, read));
    value(with_id(action(games, "export", "Print a game as a record", games_, export_one)),
          "--format", "text|sgf|psq", "The format (default: text)", games_.format,
          parse_record_format);
    with_id(action(games, "replay", "Step through a game", games_, replay));
    with_id(action(games, "review", "Go through a game's mistakes", games_, review));
    with_id(
        action(games, "delete", "Delete a game; an unfinished one counts as lost", games_, erase));
  }

  CLI::App app_{"Noughts and crosses, gomoku and Ultimate.", "noughts"};
  Invocation invocation_;
  PlayArguments play_;
  DesktopArguments desktop_;
  ServeArguments serve_;
  JudgeArguments judge_;
  MoveArguments move_;
  SolveArguments solve_;
  ReviewArguments review_;
  PuzzleArguments puzzle_;
  LessonArguments lesson_;
  EngineArguments engine_;
  PerftArguments perft_;
  ScoresArguments scores_;
  GamesArguments games_;
};

}  // namespace

Invocation parse_arguments(int count, const char* const* words) {
  return Parser().finish({words, static_cast<std::size_t>(count)});
}

}  // namespace noughts::cli
