#include "games/prelude.hpp"

#include <algorithm>
#include <set>

#include "base/scan.hpp"
#include "board/symmetry.hpp"

namespace noughts {
namespace {

std::string_view opening_list(const Ruleset& rules) {
  return with_game(rules, []<class Type>(Type, auto own) { return Type::openings(own); });
}

Cell take_listed_cell(std::string_view& line) {
  take_prefix(line, " ");
  const int column = take_while(line, is_letter).front() - 'a';
  return {column, parse_number<int>(take_while(line, is_digit)).value_or(1) - 1};
}

bool x_always_begins(const Ruleset& rules) {
  return std::visit([]<class Rules>(Rules) { return changes_marks_in_series<Rules>; }, rules);
}

}  // namespace

Prelude Prelude::of(OpeningRule rule, const Ruleset& rules, Random random) {
  if (rule != OpeningRule::balanced) return {rule};
  const std::vector<EvenOpening> all = even_openings(rules);
  const auto [one, two, three] =
      all.at(static_cast<std::size_t>(random.below(static_cast<int>(all.size()))));
  return {rule, {{one, three}, {two}}};
}

Result<Position> Prelude::set_out(const Ruleset& rules, Mark first) const {
  if (const auto known = check_opening(rules, opening); !known) return failure(known.error());
  if (opening == OpeningRule::swap2 && (has_stones() || first != Mark::x))
    return failure("Swap2 begins on an empty board, with X.");
  if (!has_stones()) return Position(rules, first);
  std::set<Cell> taken;
  for (const Mark mark : both_marks) {
    for (const Cell cell : stones[mark]) {
      if (!size_of(rules).contains(cell)) return failure("The set-up has a stone off the board.");
      if (!taken.insert(cell).second) return failure("The set-up has {0} twice.", cell_name(cell));
    }
  }
  return with_game(rules, [&]<class Type>(Type, auto own) {
    return Type::set_up(own, stones, first).map([](auto board) {
      return Position(std::move(board));
    });
  });
}

Result<> check_opening(const Ruleset& rules, OpeningRule rule) {
  if (rule == OpeningRule::free || !opening_list(rules).empty()) return {};
  return failure("Only gomoku, gomoku-exact and renju have swap2 and balanced openings.");
}

std::optional<Mark> fixed_beginner(const Ruleset& rules, OpeningRule rule) {
  if (rule == OpeningRule::balanced) return Mark::o;
  if (rule == OpeningRule::swap2 || x_always_begins(rules)) return Mark::x;
  return std::nullopt;
}

Mark black_in(const Ruleset& rules, Mark first, const Prelude& prelude) {
  return prelude.is_plain() && !x_always_begins(rules) ? first : Mark::x;
}

std::vector<EvenOpening> listed_openings(const Ruleset& rules) {
  const std::string name = familiar_name(rules);
  std::vector<EvenOpening> all;
  for (std::string_view text = opening_list(rules); !text.empty();) {
    std::string_view line = take_line(text);
    if (take_word(line) == name)
      all.push_back({take_listed_cell(line), take_listed_cell(line), take_listed_cell(line)});
  }
  return all;
}

std::vector<EvenOpening> even_openings(const Ruleset& rules) {
  const Size size = size_of(rules);
  std::vector<EvenOpening> all;
  for (const EvenOpening& listed : listed_openings(rules)) {
    for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
      std::ranges::transform(listed, all.emplace_back().begin(),
                             [&](Cell cell) { return image_of(cell, size, symmetry); });
    }
  }
  return all;
}

}  // namespace noughts
