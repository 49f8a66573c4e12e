#pragma once

#include <functional>
#include <set>

#include "games/catalogue.hpp"
#include "support/naive_game.hpp"

namespace noughts::test {

inline std::set<Cell> legal_cells(const Position& position) {
  std::set<Cell> cells;
  position.for_each_legal([&](Cell cell) { cells.insert(cell); });
  return cells;
}

inline NaiveGame::Marks marks_of(const Position& position) {
  NaiveGame::Marks marks;
  for (int column = 0; column < position.size().width; ++column) {
    for (int row = 0; row < position.size().height; ++row) {
      if (const auto mark = position.at({column, row})) marks[{column, row}] = *mark;
    }
  }
  return marks;
}

/// Each position of classic that X can begin, once, finished ones too.
inline void for_each_classic_position(const std::function<void(const Position&)>& visit) {
  std::set<NaiveGame::Marks> seen;
  const std::function<void(const Position&)> walk = [&](const Position& position) {
    if (!seen.insert(marks_of(position)).second) return;
    visit(position);
    position.for_each_legal([&](Cell cell) {
      Position next = position;
      next.play(cell);
      walk(next);
    });
  };
  walk(Position(classic));
}

}  // namespace noughts::test
