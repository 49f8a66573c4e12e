#include "coach/forced_win.hpp"

namespace noughts::coach {

bool ForcedWin::exists(const Position& position, int moves) {
  return wins(position, position.turn(), moves);
}

bool ForcedWin::begins_with(const Position& position, Cell cell, int moves) {
  return wins(position.after(cell), position.turn(), moves - 1);
}

std::optional<Cell> ForcedWin::first_move(const Position& position, int moves) {
  const std::vector<Cell> cells = likeliest_first(position);
  const auto found =
      std::ranges::find_if(cells, [&](Cell cell) { return begins_with(position, cell, moves); });
  return found != cells.end() ? std::optional(*found) : std::nullopt;
}

Cell ForcedWin::toughest_reply(const Position& position, int moves) {
  const std::vector<Cell> cells = likeliest_first(position);
  const auto found = std::ranges::find_if(
      cells, [&](Cell cell) { return !exists(position.after(cell), moves - 1); });
  return found != cells.end() ? *found : cells.front();
}

bool ForcedWin::wins(const Position& position, Mark attacker, int moves) {
  if (has_met_limits_) return false;
  const auto answer = engine::wins_within(position, attacker, moves, limits_, table_);
  has_met_limits_ = !answer;
  return answer.value_or(false);
}

std::vector<Cell> likeliest_first(const Position& position) {
  constexpr std::size_t searched = 4;
  engine::TranspositionTable table(std::size_t{1} << 20U);
  std::vector<Cell> cells;
  for (const auto& move : engine::analyse(position, {.nodes = 20'000}, table, searched).moves) {
    cells.push_back(move.cell);
  }
  position.for_each_legal([&](Cell cell) {
    if (std::ranges::find(cells, cell) == cells.end()) cells.push_back(cell);
  });
  return cells;
}

}  // namespace noughts::coach
