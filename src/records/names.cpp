#include "records/names.hpp"

#include <limits>
#include <vector>

#include <fmt/core.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts {
namespace {

/// In the order of the enumerators.
constexpr std::array<std::string_view, 6> ending_names{"board",       "resignation", "agreement",
                                                       "abandonment", "time",        "absence"};

/// A number too large for an `int` is simply too large for a board.
std::optional<int> take_dimension(std::string_view& text) {
  const std::string_view digits = take_while(text, is_digit);
  if (digits.empty()) return std::nullopt;
  return parse_number<int>(digits).value_or(std::numeric_limits<int>::max());
}

std::optional<LineRules> parse_dimensions(std::string_view text) {
  const auto width = take_dimension(text);
  const auto height = take_prefix(text, "x") ? take_dimension(text) : std::nullopt;
  const auto length = take_prefix(text, "k") ? take_dimension(text) : std::nullopt;
  const bool exact = take_prefix(text, "-exact");
  if (!width || !height || !length || !text.empty()) return std::nullopt;
  return LineRules{{*width, *height}, *length, exact};
}

}  // namespace

std::string column_name(int column) {
  std::string letters;
  for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + ((rest - 1) % 26)));
  }
  return letters;
}

std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

std::string_view mark_name(Mark mark) { return mark == Mark::x ? "x" : "o"; }

std::string_view mark_label(Mark mark) { return mark == Mark::x ? "X" : "O"; }

std::optional<Mark> find_mark(std::string_view name) {
  for (const Mark mark : both_marks) {
    if (name == mark_name(mark) || name == mark_label(mark)) return mark;
  }
  return std::nullopt;
}

std::string_view outcome_name(Outcome outcome) {
  if (const auto mark = winner(outcome)) return mark_name(*mark);
  return outcome == Outcome::draw ? "draw" : "open";
}

std::optional<Outcome> find_outcome(std::string_view name) {
  for (const Outcome outcome : {Outcome::open, Outcome::x_wins, Outcome::o_wins, Outcome::draw}) {
    if (outcome_name(outcome) == name) return outcome;
  }
  return std::nullopt;
}

std::string_view ending_name(Ending ending) {
  return ending_names[static_cast<std::size_t>(ending)];
}

std::optional<Ending> find_ending(std::string_view name) {
  const auto* found = std::ranges::find(ending_names, name);
  if (found == ending_names.end()) return std::nullopt;
  return static_cast<Ending>(found - ending_names.begin());
}

std::string ruleset_name(const Ruleset& rules) {
  const auto* line = std::get_if<LineRules>(&rules);
  if (line == nullptr) return familiar_name(rules);
  return fmt::format("{}x{}k{}{}", line->size.width, line->size.height, line->length,
                     line->exact ? "-exact" : "");
}

std::string familiar_name(const Ruleset& rules) {
  for (const NamedGame& game : named_games) {
    if (game.rules == rules) return std::string(game.name);
  }
  return ruleset_name(rules);
}

Result<Ruleset> parse_ruleset(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  for (const NamedGame& game : named_games) {
    if (game.name == lower) return game.rules;
  }
  if (const auto rules = parse_dimensions(lower)) {
    return check_possible(*rules).map_error([&](const Message& cause) {
      return message("The game '{0}' is impossible. {1}", excerpt(name), cause);
    });
  }
  std::vector<Message> names;
  names.reserve(named_games.size());
  for (const NamedGame& game : named_games) names.push_back(verbatim(game.name));
  return failure(
      "There is no game '{0}'. The games are {1}, and WxHkK or WxHkK-exact, such as 4x4k3.",
      excerpt(name), comma_list(names));
}

Result<Ruleset> check_possible(LineRules rules) {
  if (rules.is_possible()) return rules;
  if (!LineRules::allows_side(rules.size.width) || !LineRules::allows_side(rules.size.height)) {
    return failure("The width and the height must each be 1 to {0}.", LineRules::longest_side);
  }
  return failure("The number in a row must be {0} to {1}, and at most the longer side, here {2}.",
                 LineRules::shortest_line, LineRules::longest_line,
                 std::max(rules.size.width, rules.size.height));
}

}  // namespace noughts
