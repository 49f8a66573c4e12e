#pragma once

#include <optional>

#include "board/game_board.hpp"
#include "board/random.hpp"
#include "bots/bot.hpp"

namespace noughts {

/// Visits legal cells, among them all that serve `aim`. A game with large boards has a quicker one.
void for_each_candidate(Aim /*aim*/, const auto& board, auto&& visit) {
  board.for_each_legal(visit);
}

/// A legal cell that serves `aim`, each equally likely.
std::optional<Cell> pick(Aim aim, const GameBoard auto& board, Random& random) {
  // Where such cells are common, some blind tries spare a walk over the whole board.
  const Size size = board.size_of(board.rules());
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

std::optional<Cell> choose_on(const GameBoard auto& board, Bot bot, Random& random) {
  if (bot == Bot::medium) bot = random.coin() ? Bot::easy : Bot::hard;
  std::optional<Cell> cell;
  if (bot == Bot::hard) cell = pick(Aim::win, board, random);
  if (!cell && (bot == Bot::hard || bot == Bot::defensive)) cell = pick(Aim::block, board, random);
  if (!cell && bot == Bot::hard) cell = pick(Aim::extend, board, random);
  return cell ? cell : pick(Aim::any, board, random);
}

/// The move that one of `one_move_bots` makes; none after the end and at a chance step.
std::optional<Cell> choose_move(const auto& position, Bot bot, Random& random) {
  if (position.legal_count() == 0) return std::nullopt;
  return position.visit([&](const auto& board) { return choose_on(board, bot, random); });
}

}  // namespace noughts
