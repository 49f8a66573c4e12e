#include "coach/puzzles.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/scan.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::embedded {
std::string_view puzzle_list();
}

namespace noughts::coach {
namespace {

using Shelves = std::map<std::pair<std::string, int>, std::vector<Puzzle>>;

/// Each line is a game, a length and a position.
Shelves read_shelves() {
  Shelves shelves;
  for (std::string_view text = embedded::puzzle_list(); !text.empty();) {
    std::string_view line = take_line(text);
    const auto word = [&] {
      const auto taken = take_while(line, [](char letter) { return letter != ' '; });
      take_prefix(line, " ");
      return taken;
    };
    const Ruleset rules = parse_ruleset(word()).value();
    const int moves = parse_number<int>(word()).value_or(0);
    std::vector<Puzzle>& shelf = shelves[{familiar_name(rules), moves}];
    shelf.push_back({rules, moves, static_cast<int>(shelf.size()) + 1, line});
  }
  return shelves;
}

}  // namespace

std::string Puzzle::id() const {
  return fmt::format("{}-{}-{}", familiar_name(rules), moves, number);
}

Record Puzzle::record() const { return parse_position(rules, position).value().finish(); }

Exercise Puzzle::exercise() const {
  Record start = record();
  const Mark mover = start.position_after(start.moves.size()).turn();
  return {message("{0}: win in {1}, puzzle {2}", game_title(rules), moves, number),
          {{.start = std::move(start),
            .instruction = win_in_line(mover, moves),
            .moves = moves,
            .praise = message("Solved!")}}};
}

std::span<const Puzzle> puzzles(const Ruleset& rules, int moves) {
  static const Shelves shelves = read_shelves();
  const auto found = shelves.find({familiar_name(rules), moves});
  return found != shelves.end() ? found->second : std::span<const Puzzle>();
}

Result<Ruleset> check_taught(const Ruleset& rules) {
  if (std::ranges::find(taught_games, rules) != taught_games.end()) return rules;
  return failure("Only gomoku and ultimate have puzzles and a lesson.");
}

Message length_label(int moves) { return message("Win in {0}", moves); }

}  // namespace noughts::coach
