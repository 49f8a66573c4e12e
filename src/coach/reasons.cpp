#include "coach/reasons.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "records/explain.hpp"

namespace noughts::coach {
namespace {

using Stones = Grid<HeapCells>;

/// The empty cells that share a possible line with `cell`.
std::vector<Cell> in_line_with(const Stones& grid, Cell cell) {
  std::vector<Cell> cells;
  for (const Direction step : line_directions) {
    for (int distance = 1 - grid.rules().length; distance < grid.rules().length; ++distance) {
      const Cell near = cell + step * distance;
      if (distance != 0 && grid.rules().size.contains(near) && !grid.at(near))
        cells.push_back(near);
    }
  }
  return cells;
}

/// How many threats a stone on `cell` would add. It leaves `grid` as it was.
int threats_made(Stones& grid, Cell cell, Mark mark) {
  std::vector<Cell> cells = in_line_with(grid, cell);
  const auto wins = [&](Cell near) { return grid.wins_at(near, mark); };
  std::erase_if(cells, wins);
  grid.place(cell, mark);
  const auto threats = std::ranges::count_if(cells, wins);
  grid.clear(cell);
  return static_cast<int>(threats);
}

bool prepares_two_threats(Stones& grid, Cell cell, Mark mark) {
  std::vector<Cell> cells = in_line_with(grid, cell);
  const auto forks = [&](Cell near) { return threats_made(grid, near, mark) >= 2; };
  std::erase_if(cells, forks);
  grid.place(cell, mark);
  const bool prepares = std::ranges::any_of(cells, forks);
  grid.clear(cell);
  return prepares;
}

/// In how many directions K cells through `cell` hold so many of `mark`, and none of the other.
std::ptrdiff_t free_lines(const Stones& grid, Cell cell, Mark mark, int least_marks) {
  const int length = grid.rules().length;
  const auto is_free = [&](const Run& run) {
    if (!grid.rules().size.contains(run.first) || !grid.rules().size.contains(run.last()))
      return false;
    int marks = 0;
    for (int index = 0; index < length; ++index) {
      if (grid.at(run[index]) == other(mark)) return false;
      marks += grid.at(run[index]) ? 1 : 0;
    }
    return marks >= least_marks;
  };
  return std::ranges::count_if(line_directions, [&](Direction step) {
    for (int behind = 0; behind < length; ++behind) {
      if (is_free({cell + (-step * behind), step, length})) return true;
    }
    return false;
  });
}

std::optional<Reason> proved_reason(const Value& value) {
  if (value.is_proved(Proof::Result::win)) return Reason::forces_win;
  if (value.is_proved(Proof::Result::loss)) return Reason::lost_anyway;
  return std::nullopt;
}

Reason reason_in_lines(Stones grid, Mark mover, Cell cell, const Value& value) {
  if (grid.wins_at(cell, other(mover))) return Reason::blocks;
  const int threats = threats_made(grid, cell, mover);
  if (threats >= 2 && !value.is_proved(Proof::Result::loss)) return Reason::two_threats;
  if (const auto reason = proved_reason(value)) return *reason;
  if (threats_made(grid, cell, other(mover)) >= 2) return Reason::stops_two_threats;
  if (value.is_proved(Proof::Result::draw)) return Reason::keeps_draw;
  if (threats == 1) return Reason::threatens;
  if (prepares_two_threats(grid, cell, mover)) return Reason::prepares_two_threats;
  if (free_lines(grid, cell, mover, 1) >= 2) return Reason::joins_two_lines;
  return free_lines(grid, cell, other(mover), 2) > 0 ? Reason::spoils_line : Reason::looks_best;
}

bool wins_small_board(const UltimateBoard& boards, Cell cell, Mark mark) {
  return !boards.at(cell) && boards.small(board_of(cell)).wins_at(square_of(cell).cell(), mark);
}

Reason reason_in_ultimate(const UltimateBoard& boards, Cell cell, const Value& value) {
  if (const auto reason = proved_reason(value)) return *reason;
  if (value.is_proved(Proof::Result::draw)) return Reason::keeps_draw;
  if (takes_board(boards, cell)) return Reason::takes_board;
  if (wins_small_board(boards, cell, other(boards.turn()))) return Reason::saves_board;
  bool had_choice = false;
  boards.for_each_legal(
      [&](Cell move) { had_choice = had_choice || gives_board_away(boards, move); });
  const bool names_a_board = std::ranges::count(boards.destination(cell).boards, true) == 1;
  return had_choice && names_a_board && !gives_board_away(boards, cell) ? Reason::harmless_board
                                                                        : Reason::looks_best;
}

}  // namespace

Advice advise(const Position& position, const Valuation& valuation) {
  const Cell cell = valuation.best;
  const Value& value = valuation.value;
  Position next = position;
  next.play(cell);
  if (next.outcome() == win_for(position.turn())) return {cell, Reason::wins, value};
  const UltimateBoard* boards = position.ultimate();
  return {cell,
          boards != nullptr ? reason_in_ultimate(*boards, cell, value)
                            : reason_in_lines(position.grid(), position.turn(), cell, value),
          value};
}

Message explain(const Advice& advice, Size board) {
  const std::string cell = cell_label(board, advice.cell);
  switch (advice.reason) {
    case Reason::wins: return message("{0} wins the game.", cell);
    case Reason::blocks: return message("{0} blocks a line that would win.", cell);
    case Reason::two_threats: return message("{0} makes two threats at once.", cell);
    case Reason::forces_win:
      return counted("{1} forces a win within {0} move.", "{1} forces a win within {0} moves.",
                     (advice.value.proof.value_or(Proof{}).length + 1) / 2, cell);
    case Reason::lost_anyway:
      return message("{0} plays on, though best play wins against any move.", cell);
    case Reason::stops_two_threats:
      return message("{0} takes the cell where the rival would make two threats.", cell);
    case Reason::keeps_draw: return message("{0} keeps the draw.", cell);
    case Reason::threatens: return message("{0} threatens to win with the next move.", cell);
    case Reason::prepares_two_threats: return message("{0} prepares two threats at once.", cell);
    case Reason::joins_two_lines: return message("{0} builds along two lines at once.", cell);
    case Reason::spoils_line: return message("{0} spoils a line that the rival has begun.", cell);
    case Reason::takes_board: return message("{0} takes a small board.", cell);
    case Reason::saves_board:
      return message("{0} blocks the rival's line in that small board.", cell);
    case Reason::harmless_board:
      return message("{0} sends the rival to a board that they cannot take yet.", cell);
    case Reason::looks_best: break;
  }
  return message("{0} looks strongest to the engine.", cell);
}

bool takes_board(const UltimateBoard& boards, Cell cell) {
  return wins_small_board(boards, cell, boards.turn());
}

bool gives_board_away(const UltimateBoard& boards, Cell cell) {
  const Destination destination = boards.destination(cell);
  UltimateBoard next = boards;
  next.play(cell);
  return std::ranges::any_of(all_squares, [&](Square board) {
    return destination.boards[board.index()] &&
           std::ranges::any_of(all_squares, [&](Square square) {
             return takes_board(next, cell_in(board, square));
           });
  });
}

}  // namespace noughts::coach
