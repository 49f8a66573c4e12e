#include "coach/puzzles.hpp"

#include <map>

#include <fmt/core.h>

#include "base/scan.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::coach {
namespace {

using PuzzleSets = std::map<std::pair<std::string, int>, std::vector<Puzzle>>;

std::string_view puzzle_list(const Ruleset& rules) {
  return with_game(rules, []<class Type>(Type, auto own) { return Type::course(own).puzzles; });
}

PuzzleSets read_sets() {
  PuzzleSets sets;
  for (const Ruleset& rules : taught_games()) {
    for (std::string_view text = puzzle_list(rules); !text.empty();) {
      std::string_view line = take_line(text);
      const auto word = [&] {
        const auto taken = take_while(line, [](char letter) { return letter != ' '; });
        take_prefix(line, " ");
        return taken;
      };
      if (word() != familiar_name(rules)) continue;
      const int moves = parse_number<int>(word()).value_or(0);
      std::vector<Puzzle>& set = sets[{familiar_name(rules), moves}];
      set.push_back({rules, moves, static_cast<int>(set.size()) + 1, line});
    }
  }
  return sets;
}

}  // namespace

const std::vector<Ruleset>& taught_games() {
  static const auto taught = [] {
    std::vector<Ruleset> games;
    for (const CatalogueEntry& game : named_games()) {
      if (!puzzle_list(game.rules).empty()) games.push_back(game.rules);
    }
    return games;
  }();
  return taught;
}

std::string Puzzle::id() const {
  return fmt::format("{}-{}-{}", familiar_name(rules), moves, number);
}

Record Puzzle::record() const { return parse_position(rules, position).value().finish(); }

Exercise Puzzle::exercise() const {
  const Record start = record();
  const Mark mover = start.position_after(start.moves.size()).turn();
  return {message("{0}: win in {1}, puzzle {2}", game_title(rules), moves, number),
          rules,
          {{.start = position,
            .instruction = win_in_line(mover, moves),
            .moves = moves,
            .praise = message("Solved!")}}};
}

std::span<const Puzzle> puzzles(const Ruleset& rules, int moves) {
  static const PuzzleSets sets = read_sets();
  const auto found = sets.find({familiar_name(rules), moves});
  return found != sets.end() ? found->second : std::span<const Puzzle>();
}

Result<Ruleset> check_taught(const Ruleset& rules) {
  if (std::ranges::count(taught_games(), rules) > 0) return rules;
  std::vector<Message> names;
  for (const Ruleset& taught : taught_games()) names.push_back(verbatim(familiar_name(taught)));
  const Message last = names.back();
  names.pop_back();
  return failure("Only {0} and {1} have puzzles and a lesson.", comma_list(names), last);
}

Message length_label(int moves) { return message("Win in {0}", moves); }

}  // namespace noughts::coach
