#include "support/naive_game.hpp"

#include <algorithm>

namespace noughts::test {
namespace {

using Marks = NaiveGame::Marks;

std::vector<Cell> all_cells(Size size) {
  std::vector<Cell> cells;
  for (int column = 0; column < size.width; ++column) {
    for (int row = 0; row < size.height; ++row) cells.push_back({column, row});
  }
  return cells;
}

bool holds(const Marks& marks, Cell cell, Mark mark) {
  return marks.contains(cell) && marks.at(cell) == mark;
}

Outcome judge(const LineRules& rules, const Marks& marks) {
  for (const auto& line : NaiveGame::lines(rules)) {
    for (const Mark mark : both_marks) {
      if (std::ranges::all_of(line, [&](Cell cell) { return holds(marks, cell, mark); }) &&
          NaiveGame::can_finish(rules, marks, line, mark)) {
        return win_for(mark);
      }
    }
  }
  return std::ssize(marks) == rules.size.area() ? Outcome::draw : Outcome::open;
}

std::set<Cell> open_boards(const NaiveGame& game) {
  std::set<Cell> open;
  for (const Cell board : all_cells({3, 3})) {
    if (judge(classic, game.small_board(board)) == Outcome::open) open.insert(board);
  }
  return open;
}

std::optional<Cell> named_board(const NaiveGame& game) {
  if (!game.last) return std::nullopt;
  const Cell board{game.last->column % 3, game.last->row % 3};
  return open_boards(game).contains(board) ? std::optional(board) : std::nullopt;
}

}  // namespace

std::vector<std::vector<Cell>> NaiveGame::lines(const LineRules& rules) {
  std::vector<std::vector<Cell>> found;
  for (const Cell start : all_cells(rules.size)) {
    for (const Direction step :
         {Direction{1, 0}, Direction{0, 1}, Direction{1, 1}, Direction{-1, 1}}) {
      if (!rules.size.contains(start + step * (rules.length - 1))) continue;
      auto& line = found.emplace_back();
      for (int index = 0; index < rules.length; ++index) line.push_back(start + step * index);
    }
  }
  return found;
}

bool NaiveGame::can_finish(const LineRules& rules, const Marks& marks,
                           const std::vector<Cell>& line, Mark mark) {
  const Direction step{line[1].column - line[0].column, line[1].row - line[0].row};
  const bool overruns =
      holds(marks, line.front() + -step, mark) || holds(marks, line.back() + step, mark);
  if (rules.exact && overruns) return false;
  return std::ranges::none_of(line, [&](Cell cell) { return holds(marks, cell, other(mark)); });
}

Marks NaiveGame::small_board(Cell board) const {
  Marks small;
  for (const auto& [cell, mark] : marks) {
    if (Cell{cell.column / 3, cell.row / 3} == board) small[{cell.column % 3, cell.row % 3}] = mark;
  }
  return small;
}

Outcome NaiveGame::outcome() const {
  if (const auto* line = std::get_if<LineRules>(&rules)) return judge(*line, marks);
  Marks owners;
  int lead = 0;
  for (const Cell board : all_cells({3, 3})) {
    if (const auto owner = winner(judge(classic, small_board(board)))) {
      owners[board] = *owner;
      lead += owner == Mark::x ? 1 : -1;
    }
  }
  if (const auto mark = winner(judge(classic, owners))) return win_for(*mark);
  if (!open_boards(*this).empty()) return Outcome::open;
  if (rules != Ruleset(UltimateRules::count) || lead == 0) return Outcome::draw;
  return lead > 0 ? Outcome::x_wins : Outcome::o_wins;
}

std::set<Cell> NaiveGame::legal() const {
  std::set<Cell> cells;
  if (outcome() != Outcome::open) return cells;
  std::set<Cell> boards;
  const bool is_ultimate = std::holds_alternative<UltimateRules>(rules);
  if (is_ultimate) boards = named_board(*this) ? std::set{*named_board(*this)} : open_boards(*this);
  for (const Cell cell : all_cells(size_of(rules))) {
    const bool allowed = !is_ultimate || boards.contains({cell.column / 3, cell.row / 3});
    if (allowed && !marks.contains(cell)) cells.insert(cell);
  }
  return cells;
}

bool NaiveGame::awaits_chance() const {
  return rules == Ruleset(UltimateRules::nine_in_one) && last && outcome() == Outcome::open &&
         !named_board(*this) && open_boards(*this).size() > 1;
}

}  // namespace noughts::test
