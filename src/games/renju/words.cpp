#include "games/renju/game.hpp"

namespace noughts {
namespace {

/// `cell` must be forbidden, and may have been played.
Foul foul_on(renju::Lines grid, Cell cell) {
  using enum renju::Breach::Kind;
  if (grid.at(cell)) grid.clear(cell);
  auto [kind, lines] = renju::breach_at(grid, cell).value_or(renju::Breach{});
  if (kind == overline) return {cell, "overline", message("six in a row"), std::move(lines)};
  if (kind == double_four) return {cell, "double-four", message("two fours"), std::move(lines)};
  return {cell, "double-three", message("two open threes"), std::move(lines)};
}

/// The cells on which `mark` would win with one move.
std::vector<Cell> fives_for(const renju::Lines& grid, Mark mark) {
  std::vector<Cell> cells;
  for (int index = 0; index < RenjuBoard::size.area(); ++index) {
    const Cell cell = RenjuBoard::size.cell_at(index);
    if (!grid.at(cell) && renju::five_at(grid, cell, mark)) cells.push_back(cell);
  }
  return cells;
}

bool could_fork(const renju::Lines& grid, Cell cell, Mark mark) {
  RenjuBoard board(grid, mark);
  if (board.check(cell)) return false;
  board.play(cell);
  return fives_for(board.grid(), mark).size() >= 2;
}

}  // namespace

Description Renju::describe(Rules /*rules*/) {
  const Message x = piece_label(Mark::x);
  return {.title = message("Renju"),
          .summary = message("Gomoku, but {0} has forbidden cells.", x),
          .goal = message("5 in a row win, but {0} has forbidden cells.", x),
          .guide = {message("Take turns to mark an empty cell. {0} begins.", x),
                    message("{0} wins with exactly five in a row, and {1} with five or more.", x,
                            piece_label(Mark::o)),
                    message("Unless a move makes five, {0} may not make six in a row, two fours or "
                            "two open threes with it. Those cells are marked.",
                            x)},
          .picture = "....... ...x... ...x.o. .xx.o.. ..o.o.. ....... .......",
          .has_stones = true,
          .motto = message("Five in a row, made fair")};
}

Renju::Example Renju::example(Rules rules) { return {rules, "h8 h9 i8 i9 g8 f8 j8 j9 k8"}; }

std::vector<Foul> Renju::fouls(const Board& board) {
  std::vector<Foul> all;
  for (int row = Board::size.height - 1; row >= 0; --row) {
    for (int column = 0; column < Board::size.width; ++column) {
      if (board.check({column, row}) == Illegal::forbidden)
        all.push_back(foul_on(board.grid(), {column, row}));
    }
  }
  return all;
}

Message Renju::why_barred(const Board& board, Cell cell) {
  const Foul foul = foul_on(board.grid(), cell);
  std::vector<Message> lines;
  lines.reserve(foul.lines.size());
  for (const Run& line : foul.lines)
    lines.push_back(message("{0} to {1}", cell_name(line.first), cell_name(line.last())));
  const Message why = message("{0} may not play {1}: it would make {2}.", piece_label(Mark::x),
                              cell_name(cell), foul.title);
  return pictured_as(message("{0} ({1})", why, comma_list(lines)), why);
}

Message Renju::win_line(const Board& board, PerMark<Message> players, Mark winner) {
  const auto cell = board.forbidden_move();
  if (!cell) return GameType::win_line(board, std::move(players), winner);
  return message("{0} has made {1}, which is forbidden, so {2} wins!", players.x,
                 foul_on(board.grid(), *cell).title, players.o);
}

Message Renju::describe_win(const Board& board, Mark winner) {
  const auto cell = board.forbidden_move();
  if (!cell) return GameType::describe_win(board, winner);
  return message("{0} wins, as {1} was forbidden: it made {2}.", piece_label(winner),
                 cell_name(*cell), foul_on(board.grid(), *cell).title);
}

Message Renju::reason_for(const Board& board, Cell cell, const engine::Value& value) {
  using enum engine::Proof::Result;
  const Mark mover = board.turn();
  const std::string name = cell_name(cell);
  if (serves(Aim::block, board, cell)) return message("{0} blocks a line that would win.", name);
  Board next = board;
  next.play(cell);
  const std::vector<Cell> threats = fives_for(next.grid(), mover);
  if (threats.size() >= 2 && !value.is_proved(loss))
    return message("{0} makes a fork: two ways to win.", name);
  if (threats.size() == 1 && next.check(threats.front()) == Illegal::forbidden &&
      !value.is_proved(loss)) {
    return message("{0} makes a four, and {1} may not block it at {2}.", name, piece_label(Mark::x),
                   cell_name(threats.front()));
  }
  if (!value.is_proved(win) && !value.is_proved(loss) &&
      could_fork(board.grid(), cell, other(mover)))
    return message("{0} stops the other player's fork.", name);
  if (auto reason = proved_reason(name, value)) return std::move(*reason);
  if (threats.size() == 1) return message("{0} gets ready to win with the next move.", name);
  return estimated_reason(name);
}

}  // namespace noughts
