#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/ultimate/engine/board.hpp"
#include "support/helpers.hpp"

namespace noughts::test {

inline constexpr std::array<std::string_view, 3> ultimate_games{"ultimate", "ultimate-count",
                                                                "nine-in-one"};

inline Position after(Position position, Cell cell) {
  position.play(cell);
  return position;
}

/// Each position of a random game in which there is a move to make.
inline std::vector<Position> random_positions(std::string_view name, std::uint64_t seed) {
  const Record played = random_record(game(name), seed, 81);
  std::vector<Position> positions;
  Position position(played.rules, played.first);
  for (const Move& move : played.moves) {
    positions.push_back(position);
    position.replay(move);
  }
  return positions;
}

/// From random games, each as soon as it had no more than `empty_cells` left to play.
inline std::vector<Position> endgames(std::string_view name, int empty_cells, std::size_t count) {
  std::vector<Position> found;
  for (std::uint64_t seed = 0; found.size() < count; ++seed) {
    for (const Position& position : random_positions(name, seed)) {
      if (engine::ultimate::Board(position.as<UltimateBoard>()).empty_cells() > empty_cells)
        continue;
      found.push_back(position);
      break;
    }
  }
  return found;
}

/// Calls `visit` with the position itself, or with each that a draw of a board could make of it.
void for_each_draw(const Position& position, auto&& visit) {
  if (!position.awaits_chance()) return visit(position);
  for (const Square board : all_squares) {
    if (!position.may_send_to(board)) continue;
    Position sent = position;
    sent.send_to(board);
    visit(sent);
  }
}

}  // namespace noughts::test
