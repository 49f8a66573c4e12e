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
  for (const Ruleset& rules : games_with_puzzles()) {
    for (std::string_view text = puzzle_list(rules); !text.empty();) {
      std::string_view line = take_line(text);
      if (take_word(line) != familiar_name(rules)) continue;
      const int moves = parse_number<int>(take_word(line)).value_or(0);
      take_prefix(line, " ");
      std::vector<Puzzle>& set = sets[{familiar_name(rules), moves}];
      set.push_back({rules, moves, static_cast<int>(set.size()) + 1, line});
    }
  }
  return sets;
}

std::vector<Ruleset> games_where(bool (*has_it)(const Ruleset&)) {
  std::vector<Ruleset> games;
  for (const CatalogueEntry& game : named_games()) {
    if (has_it(game.rules)) games.push_back(game.rules);
  }
  return games;
}

Message all_but_last(std::span<const Ruleset> games) {
  std::vector<Message> names;
  for (const Ruleset& rules : games.first(games.size() - 1))
    names.push_back(verbatim(familiar_name(rules)));
  return comma_list(names);
}

}  // namespace

const std::vector<Ruleset>& games_with_lessons() {
  static const auto games = games_where([](const Ruleset& rules) {
    return with_game(rules,
                     []<class Type>(Type, auto own) { return !Type::course(own).lesson.empty(); });
  });
  return games;
}

const std::vector<Ruleset>& games_with_puzzles() {
  static const auto games =
      games_where([](const Ruleset& rules) { return !puzzle_list(rules).empty(); });
  return games;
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
            .instruction = counted("You are {1}. Win in {0} move!",
                                   "You are {1}. Win in {0} moves!", moves, piece_label(mover)),
            .moves = moves,
            .praise = message("Solved!")}}};
}

std::span<const Puzzle> puzzles(const Ruleset& rules, int moves) {
  static const PuzzleSets sets = read_sets();
  const auto found = sets.find({familiar_name(rules), moves});
  return found != sets.end() ? found->second : std::span<const Puzzle>();
}

Result<Ruleset> check_has_lesson(const Ruleset& rules) {
  const std::vector<Ruleset>& games = games_with_lessons();
  if (std::ranges::count(games, rules) > 0) return rules;
  return failure("Only {0} and {1} have a lesson.", all_but_last(games),
                 familiar_name(games.back()));
}

Result<Ruleset> check_has_puzzles(const Ruleset& rules) {
  const std::vector<Ruleset>& games = games_with_puzzles();
  if (std::ranges::count(games, rules) > 0) return rules;
  return failure("Only {0} and {1} have puzzles.", all_but_last(games),
                 familiar_name(games.back()));
}

Message length_label(int moves) { return message("Win in {0}", moves); }

}  // namespace noughts::coach
