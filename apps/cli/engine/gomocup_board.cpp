#include "cli/engine/gomocup_board.hpp"

#include "games/prelude.hpp"

namespace noughts::cli {

Checked<> GomocupBoard::add(int x, int y, Mark mark) {
  if (!size().contains({x, y})) return refusal("{},{} is off the board", x, y);
  const Cell cell{x, flipped(y)};
  if (grid_.at(cell)) return refusal("{},{} is taken", x, y);
  play(cell, mark);
  return {};
}

Checked<> GomocupBoard::remove(int x, int y) {
  const Cell cell{x, flipped(y)};
  if (std::erase(cells_, cell) == 0) return refusal("there is no stone on {},{}", x, y);
  grid_.clear(cell);
  return {};
}

std::string GomocupBoard::play(Cell cell, Mark mark) {
  grid_.place(cell, mark);
  cells_.push_back(cell);
  return name_of(cell);
}

void GomocupBoard::swap() {
  for (const Cell cell : cells_) {
    const Mark before = grid_.at(cell).value_or(own);
    grid_.clear(cell);
    grid_.place(cell, other(before));
  }
}

Checked<Position> GomocupBoard::position(const GomocupTerms& terms, Mark mover) const {
  Ruleset rules = LineRules{.size = size(), .length = gomoku.length, .exact = terms.is_exact()};
  if (terms.is_renju()) rules = RenjuRules{};
  if (size_of(rules) != size()) return refusal("renju is played on 15x15");
  // The protocol names no colours. Black, who is X, moves after an even number of stones.
  const Mark turn = count() % 2 == 0 ? Mark::x : Mark::o;
  Prelude start;
  for (const Cell cell : cells_)
    start.stones[grid_.at(cell) == mover ? turn : other(turn)].push_back(cell);
  auto position = start.set_out(rules, turn);
  if (!position || position->outcome() != Outcome::open) return refusal("the game is over");
  return std::move(*position);
}

}  // namespace noughts::cli
