#pragma once

#include <array>
#include <cstddef>

#include "games/ultimate/engine/board.hpp"

/// What the network is told about a position. Each feature is a row of its first layer.
namespace noughts::engine::ultimate::features {

/// What an empty cell does for each side: nothing yet, makes a pair, or wins its board.
inline constexpr std::size_t cell_kinds = 9;
inline constexpr std::size_t per_board = Shape::kinds + (9 * cell_kinds);
inline constexpr std::size_t rulesets = 3;
inline constexpr std::size_t requirements = Board::anywhere + 1;
inline constexpr std::size_t summaries = 5;

inline constexpr std::size_t first_of_rules = 9 * per_board;
inline constexpr std::size_t first_of_requirements = first_of_rules + rulesets;
inline constexpr std::size_t first_of_summaries = first_of_requirements + requirements;
inline constexpr std::size_t total = first_of_summaries + (summaries * 9);
inline constexpr std::size_t most_at_once = (9 * 10) + 2 + (summaries * 9);

inline std::size_t cell_kind(const Shape& own, const Shape& other, std::size_t cell) {
  const auto use = [cell](const Shape& shape) {
    return (((shape.wins >> cell) & 1U) * 2) + ((shape.pairs >> cell) & 1U);
  };
  return (use(own) * 3) + use(other);
}

void of_shape(std::size_t board, const Shape& own, const Shape& other, auto&& visit) {
  visit((board * per_board) + own.kind);
  for_each_place(own.empty, [&](std::size_t cell) {
    visit((board * per_board) + Shape::kinds + (cell * cell_kinds) + cell_kind(own, other, cell));
  });
}

void of_setting(std::size_t rules, std::size_t required, auto&& visit) {
  visit(first_of_rules + rules);
  visit(first_of_requirements + required);
}

void of_summary(std::size_t summary, Mask mask, auto&& visit) {
  for_each_place(mask,
                 [&](std::size_t place) { visit(first_of_summaries + (summary * 9) + place); });
}

/// Facts that span boards, which a first layer could not work out for itself.
inline std::array<Mask, summaries> summarise(const Board& board) {
  const bool is_free = board.required() == Board::anywhere;
  const Mask cells = is_free ? 0 : board.shape(board.required()).empty;
  return {
      cells & board.open() & ~Mask{board.waiter().threats},  // moves that give nothing away
      cells & ~board.open(),                                 // moves that send to a closed board
      is_free ? 0U : board.shape(board.required()).wins,     // moves that win the small board
      completions(board.mover().boards) & board.open(),      // boards that win the game
      completions(board.waiter().boards) & board.open(),     // boards that lose it
  };
}

void of_position(const Board& board, auto&& visit) {
  for (std::size_t small = 0; small < 9; ++small) {
    of_shape(small, board.shape(small), board.waiters_shape(small), visit);
  }
  of_setting(static_cast<std::size_t>(board.rules()), board.required(), visit);
  const auto masks = summarise(board);
  for (std::size_t index = 0; index < summaries; ++index) of_summary(index, masks[index], visit);
}

/// For ranking moves: what a move does where it is, and the kind of board that it sends to.
inline constexpr std::size_t step_kinds = cell_kinds * Shape::kinds;

inline std::size_t step_kind(const Board& board, Step step) {
  const auto here = cell_kind(board.shape(step.board), board.waiters_shape(step.board), step.cell);
  return (here * Shape::kinds) + board.shape(step.cell).kind;
}

}  // namespace noughts::engine::ultimate::features
