#pragma once

#include "cli/arguments/common_options.hpp"
#include "games/analysis.hpp"
#include "games/perft.hpp"
#include "records/player.hpp"

namespace noughts::cli {

inline constexpr const char* position_examples = R"(
A position is its moves in order; '-' is the empty board, and 'o:' first lets O
begin. With none, positions are read from standard input, one a line.

Examples:
  noughts judge --legal 5 1 9
  noughts move --game gomoku --player hard --json h8i9g7
  noughts move --game ultimate --player master --time-ms 200 e5 d6
  noughts review 5 2 1 9
  noughts solve --game 6x5k4 -
  noughts solve --game ultimate-count --json < endgames.txt)";

struct PositionArguments {
  Ruleset rules = classic;
  std::vector<std::string> words{};  ///< With none, positions come from standard input.
  bool json = false;

  void declare(Command command, const char* more_help = "") {
    command.footer(games_help() + more_help + position_examples);
    add_game(command, rules);
    command.flag("--json", "Print one JSON object a line", json);
    command.words("position", "The moves so far", words);
  }
};

struct JudgeArguments {
  PositionArguments positions{};
  bool legal = false;

  void declare(Command command) {
    positions.declare(command);
    command.flag("--legal", "List the legal moves too", legal);
  }
};

struct MoveArguments {
  PositionArguments positions{};
  Bot player = Bot::hard;
  std::optional<std::uint64_t> seed{};
  engine::Limits limits{};

  void declare(Command command) {
    positions.declare(command, players_help);
    command.value("--player", "NAME", "Which computer player (default: hard)", player, parse_bot);
    add_seed(command, seed);
    add_limits(command, limits, "master's default: under a second");
  }
};

struct SolveArguments {
  PositionArguments positions{};
  engine::Limits limits{};

  void declare(Command command) {
    positions.declare(command);
    add_limits(command, limits, "default: a minute");
  }

  void check(Command command) const {
    if (engine::can_solve(positions.rules)) return;
    command.refuse_unless(failure("{0} cannot be solved, because chance has a part in it.",
                                  familiar_name(positions.rules)),
                          "--game");
  }
};

struct ReviewArguments {
  PositionArguments positions{};
  std::optional<std::chrono::milliseconds> time{};

  void declare(Command command) {
    positions.declare(command);
    add_time(command, "For the whole game (default: 120 for each move)", time);
  }
};

struct PerftArguments {
  Ruleset rules = classic;
  int depth = 0;

  void declare(Command command) {
    command.footer("Example:\n  noughts perft --game ultimate --depth 5");
    add_game(command, rules);
    command.value("--depth", "N", "The number of moves", depth, between(0, deepest_perft))
        .required();
  }
};

Result<Exit> run(Context& context, const JudgeArguments& arguments);
Result<Exit> run(Context& context, const MoveArguments& arguments);
Result<Exit> run(Context& context, const SolveArguments& arguments);
Result<Exit> run(Context& context, const ReviewArguments& arguments);
Result<> run(Context& context, const PerftArguments& arguments);

}  // namespace noughts::cli
