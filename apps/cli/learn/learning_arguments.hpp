#pragma once

#include "cli/arguments/common_options.hpp"
#include "coach/puzzles.hpp"

namespace noughts::cli {

void add_pupil(Command to, auto& rules, std::string& name, const std::string& usual_game) {
  to.value("--game", "GAME", "gomoku or ultimate (default: " + usual_game + ")", rules,
           [](std::string_view text) { return parse_ruleset(text).and_then(coach::check_taught); });
  to.value("--name", "NAME", "Keep the progress in this profile", name, parse_nickname);
}

struct PuzzleArguments {
  std::optional<Ruleset> rules{};
  std::optional<int> moves{};
  std::optional<std::size_t> number{};
  std::string name{};
  bool list = false;
  bool json = false;

  void declare(Command command) {
    command.footer(R"(Examples:
  noughts puzzle --name Ann
  noughts puzzle --game ultimate --win-in 4
  noughts puzzle --name Ann --list)");
    add_pupil(command, rules, name, "gomoku");
    command.value("--win-in", "N", "2 to 6 moves (default: the shortest that is unsolved)", moves,
                  between(coach::shortest_puzzle, coach::longest_puzzle));
    command.value("--number", "N", "Begin with this one", number, between(std::size_t{1}))
        .needs("--win-in");
    command.flag("--list", "Show the progress instead", list).excludes({"--number"});
    command.flag("--json", "List every puzzle as JSON instead", json).excludes({"--number"});
  }
};

struct LessonArguments {
  Ruleset rules = UltimateRules::standard;
  std::string name{};

  void declare(Command command) {
    command.footer("Example:\n  noughts lesson --game gomoku");
    add_pupil(command, rules, name, "ultimate");
  }
};

Result<Exit> run(Context& context, const PuzzleArguments& arguments);
Result<> run(Context& context, const LessonArguments& arguments);

}  // namespace noughts::cli
