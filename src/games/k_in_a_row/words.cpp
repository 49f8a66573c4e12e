#include <limits>

#include <fmt/core.h>

#include "base/scan.hpp"
#include "games/k_in_a_row/game.hpp"

namespace noughts {
namespace {

/// A number too large for an `int` is simply too large for a board.
std::optional<int> take_dimension(std::string_view& text) {
  const std::string_view digits = take_while(text, is_digit);
  if (digits.empty()) return std::nullopt;
  return parse_number<int>(digits).value_or(std::numeric_limits<int>::max());
}

std::pair<Message, std::string_view> title_and_picture(LineRules rules) {
  if (rules == classic) return {message("Classic"), "x.o .xo ..x"};
  if (rules == gomoku)
    return {message("Gomoku"), "....... .x..o.. ..xo... ..oxo.. ....x.. ...o.x. ......."};
  if (rules == gomoku_exact) {
    return {message("Gomoku, exactly five"),
            "....... ..o.... ...o.o. .xxxxx. ..o.o.. ....... ......."};
  }
  const auto [width, height] = rules.size;
  return {rules.exact ? message("Exactly {0} in a row on {1}x{2}", rules.length, width, height)
                      : message("{0} in a row on {1}x{2}", rules.length, width, height),
          "..... ..o.. xxxx. .oo.. ....."};
}

}  // namespace

Description KInARow::describe(Rules rules) {
  const auto [title, picture] = title_and_picture(rules);
  const Message goal =
      rules.exact ? counted("Exactly {0} in a row wins.", "Exactly {0} in a row win.", rules.length)
                  : counted("{0} in a row wins.", "{0} in a row win.", rules.length);
  return {.title = title,
          .summary = message("A {0}x{1} board. {2}", rules.size.width, rules.size.height, goal),
          .goal = goal,
          .guide = {message("Take turns to mark an empty cell."),
                    message("{0} A line can run across, down or diagonally.", goal),
                    rules.exact ? message("A longer line does not win.")
                                : message("A full board with no such line is a draw.")},
          .picture = picture,
          .variant = rules.exact ? message("Exact length only") : message("Longer lines win too"),
          .has_stones = rules.length == gomoku.length,
          .motto = rules == classic ? message("Three in a row") : message("Five in a row")};
}

KInARow::Example KInARow::example(Rules rules) {
  if (rules == classic) return {rules, "5 2 1 9 7 4 3"};
  // X fills a diagonal while O follows beside it, on a board small enough to see.
  const int length = std::min(rules.length, 9);
  std::string moves = "b2";
  for (int step = 1; step < length; ++step) {
    moves += cell_name({step + (step % 2 == 0 ? 1 : -1), step}) + cell_name({step + 1, step + 1});
  }
  return {{{length + 2, length + 2}, length}, moves};
}

std::optional<std::string> KInARow::stored_name(Rules rules) {
  return fmt::format("{}x{}k{}{}", rules.size.width, rules.size.height, rules.length,
                     rules.exact ? "-exact" : "");
}

std::optional<LineRules> KInARow::parse(std::string_view name) {
  const auto width = take_dimension(name);
  const auto height = take_prefix(name, "x") ? take_dimension(name) : std::nullopt;
  const auto length = take_prefix(name, "k") ? take_dimension(name) : std::nullopt;
  const bool exact = take_prefix(name, "-exact");
  if (!width || !height || !length || !name.empty()) return std::nullopt;
  return LineRules{{*width, *height}, *length, exact};
}

}  // namespace noughts
