#include "games/ultimate/engine/board.hpp"

namespace noughts::engine::ultimate {
namespace {

std::array<ShapeId, 9> shapes_of(const UltimateBoard& board) {
  std::array<ShapeId, 9> shapes{};
  for (const Square small : all_squares) {
    PerMark<Mask> marks;
    for (const Square square : all_squares) {
      if (const auto mark = board.at(cell_in(small, square))) marks[*mark] |= bit(square.index());
    }
    shapes[small.index()] = Shapes::all().of(marks[board.turn()], marks[other(board.turn())]);
  }
  return shapes;
}

std::size_t required_of(const UltimateBoard& board) {
  const auto required = board.required_board();
  return required ? required->index() : Board::anywhere;
}

}  // namespace

Board::Board(const UltimateBoard& board)
    : Board(board.rules(), shapes_of(board), required_of(board)) {
  if (board.awaits_chance()) state_ = State::awaiting_chance;
  judge();
}

Board::Board(UltimateRules rules, const std::array<ShapeId, 9>& shapes, std::size_t required)
    : required_(static_cast<std::uint8_t>(required)), rules_(rules) {
  for (std::size_t board = 0; board < shapes.size(); ++board) {
    const ShapeId id = shapes[board];
    set(mover_, board, id);
    set(waiter_, board, table_[id].reversed);
    const auto place = static_cast<std::uint16_t>(bit(board));
    if (id == Shape::won) mover_.boards |= place;
    if (id == Shape::lost) waiter_.boards |= place;
    if (id >= Shape::untouched) open_ |= place;
  }
}

int Board::empty_cells() const {
  int cells = 0;
  for_each_place(open_, [&](std::size_t board) { cells += count(shape(board).empty); });
  return cells;
}

}  // namespace noughts::engine::ultimate
