#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "board/mark.hpp"
#include "games/catalogue.hpp"

namespace noughts::test {

/// The rules again, as plainly as they can be put: every question scans the whole board. It shares
/// no logic with src/games, which is checked against it.
struct NaiveGame {
  using Marks = std::map<Cell, Mark>;

  Ruleset rules;
  Marks marks{};
  std::optional<Cell> last{};

  Outcome outcome() const;
  /// At a chance step, the moves that any draw would allow.
  std::set<Cell> legal() const;
  bool awaits_chance() const;

  /// Every K cells in a row of a board.
  static std::vector<std::vector<Cell>> lines(const LineRules& rules);
  /// Whether `mark` would win by holding all of `line`, and holds none that the opponent does.
  static bool can_finish(const LineRules& rules, const Marks& marks, const std::vector<Cell>& line,
                         Mark mark);
  /// The marks of the small board at `board` (0 to 2 each way), as a classic board.
  Marks small_board(Cell board) const;
};

}  // namespace noughts::test
