#include "text/rules_guide.hpp"

#include <algorithm>

#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts {
namespace {

Game played_out(const Ruleset& rules, std::string_view moves) {
  const Record record = parse_position(rules, moves).value().finish();
  const Progress progress{record.moves, record.moves.size(), false, record.verdict};
  return Game::restore({.rules = rules}, progress).value_or(Game({.rules = rules}));
}

/// X fills a diagonal while O follows beside it.
Game won_diagonal(int length) {
  Game game({.rules = LineRules{{length + 2, length + 2}, length}});
  for (int step = 1; !game.is_over(); ++step) {
    const auto ignore = [](const Event& /*event*/) {};
    game.apply(command::Place{Mark::x, {step, step}}, ignore);
    game.apply(command::Place{Mark::o, {step + (step % 2 == 0 ? 1 : -1), step}}, ignore);
  }
  return game;
}

}  // namespace

std::vector<Message> rules_guide(const Ruleset& rules) {
  if (const auto* line = std::get_if<LineRules>(&rules)) {
    return {message("Take turns to mark an empty cell."),
            message("{0} A line can run across, down or diagonally.", goal_of(rules)),
            line->exact ? message("A longer line does not win.")
                        : message("A full board with no such line is a draw.")};
  }
  return {message("The cell that you play sends your opponent to the matching small board."),
          rules == Ruleset(UltimateRules::nine_in_one)
              ? message("If that one is won or full, a board is drawn at random.")
              : message("If that one is won or full, they may play in any other."),
          goal_of(rules)};
}

Game example_game(const Ruleset& rules) {
  constexpr int longest_example = 9;
  if (rules == Ruleset(classic)) return played_out(rules, "5 2 1 9 7 4 3");
  if (const auto* line = std::get_if<LineRules>(&rules)) {
    return won_diagonal(std::min(line->length, longest_example));
  }
  const bool has_chance = rules == Ruleset(UltimateRules::nine_in_one);
  return played_out(rules, has_chance ? "i2 i4 i3 i7 i1 @5" : "i2 i4 i3 i7 i1 e5 f6");
}

}  // namespace noughts
