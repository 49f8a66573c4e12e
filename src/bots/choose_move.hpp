#pragma once

#include <cstdint>
#include <optional>

#include "bots/bot.hpp"
#include "bots/random.hpp"
#include "bots/sieve.hpp"
#include "bots/tactics.hpp"
#include "rules/position.hpp"

namespace noughts {

namespace detail {

/// What a one-move player wants of a cell.
enum class Aim : std::uint8_t { win, block, extend, any };

template <class Cells>
bool serves(Aim aim, Mark own, const Grid<Cells>& grid, Cell cell) {
  switch (aim) {
    case Aim::win: return grid.wins_at(cell, own);
    case Aim::block: return grid.wins_at(cell, other(own));
    case Aim::extend: return extends_line(grid, cell, own);
    case Aim::any: break;
  }
  return true;
}

template <class Cells>
bool serves(Aim aim, const LineBoard<Cells>& board, Cell cell) {
  return serves(aim, board.turn(), board.grid(), cell);
}

/// In Ultimate these players see the cell's small board alone.
inline bool serves(Aim aim, const UltimateBoard& board, Cell cell) {
  return serves(aim, board.turn(), board.small(board_of(cell)), square_of(cell).cell());
}

/// Visits legal cells, among them all that serve `aim`.
void for_each_candidate(Aim /*aim*/, const auto& board, auto&& visit) {
  board.for_each_legal(visit);
}

void for_each_candidate(Aim aim, const LineBoard<HeapCells>& board, auto&& visit) {
  if (aim == Aim::any) {
    board.for_each_legal(visit);
    return;
  }
  const Sieve sieve(board.grid());
  const Mark mark = aim == Aim::block ? other(board.turn()) : board.turn();
  sieve.for_each(
      [&](Cell first) {
        return aim == Aim::extend ? sieve.may_extend(first, mark) : sieve.may_win(first, mark);
      },
      visit);
}

/// A legal cell that serves `aim`, each equally likely.
std::optional<Cell> pick(Aim aim, const auto& board, Random& random) {
  // Where such cells are common, some blind tries spare a walk over the whole board.
  const Size size = board.size();
  for (int tries = size.area() / 256; tries > 0; --tries) {
    const Cell cell{random.below(size.width), random.below(size.height)};
    if (!board.check(cell) && serves(aim, board, cell)) return cell;
  }
  std::optional<Cell> chosen;
  int seen = 0;
  for_each_candidate(aim, board, [&](Cell cell) {
    if (serves(aim, board, cell) && random.below(++seen) == 0) chosen = cell;
  });
  return chosen;
}

std::optional<Cell> choose_on(const auto& board, Bot bot, Random& random) {
  if (bot == Bot::medium) bot = random.coin() ? Bot::easy : Bot::hard;
  std::optional<Cell> cell;
  if (bot == Bot::hard) cell = pick(Aim::win, board, random);
  if (!cell && (bot == Bot::hard || bot == Bot::defensive)) cell = pick(Aim::block, board, random);
  if (!cell && bot == Bot::hard) cell = pick(Aim::extend, board, random);
  return cell ? cell : pick(Aim::any, board, random);
}

}  // namespace detail

/// The move that one of `one_move_bots` makes; none after the end and at a chance step.
template <class Cells>
std::optional<Cell> choose_move(const BasicPosition<Cells>& position, Bot bot, Random& random) {
  if (position.legal_count() == 0) return std::nullopt;
  return position.visit([&](const auto& board) { return detail::choose_on(board, bot, random); });
}

}  // namespace noughts
