#pragma once

#include <algorithm>

#include "board/grid.hpp"
#include "bots/bot.hpp"

namespace noughts {

namespace detail {

/// How many cells beyond `cell` could still belong to one line of `mark` with it.
template <class Cells>
int room_beyond(const Grid<Cells>& grid, Cell cell, Direction step, Mark mark) {
  int room = 0;
  while (room < grid.rules().length - 1) {
    const Content next = grid.content(cell + step * (room + 1));
    if (next != Content::empty && next != content_of(mark)) break;
    ++room;
  }
  return room;
}

template <class Cells>
bool extends_along(const Grid<Cells>& grid, Cell cell, Direction step, Mark mark) {
  const auto is_own = [&](int offset) {
    return grid.content(cell + step * offset) == content_of(mark);
  };
  if (!is_own(-1) && !is_own(1)) return false;

  const int span = grid.rules().length - 1;
  const int ahead = room_beyond(grid, cell, step, mark);
  for (int start = -room_beyond(grid, cell, -step, mark); start + span <= ahead; ++start) {
    const int end = start + span;
    const bool holds_neighbour = (start < 0 && is_own(-1)) || (end > 0 && is_own(1));
    const bool would_overrun = grid.rules().exact && (is_own(start - 1) || is_own(end + 1));
    if (holds_neighbour && !would_overrun) return true;
  }
  return false;
}

}  // namespace detail

/// Whether the empty `cell` is next to a `mark`, with both on one line that `mark` can still
/// finish.
template <class Cells>
bool extends_line(const Grid<Cells>& grid, Cell cell, Mark mark) {
  return std::ranges::any_of(line_directions, [&](Direction step) {
    return detail::extends_along(grid, cell, step, mark);
  });
}

/// The aims of a game that a line on `grid` wins.
template <class Cells>
bool serves(Aim aim, Mark own, const Grid<Cells>& grid, Cell cell) {
  if (aim == Aim::extend) return extends_line(grid, cell, own);
  return aim == Aim::any || grid.wins_at(cell, aim == Aim::win ? own : other(own));
}

}  // namespace noughts
