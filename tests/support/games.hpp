#pragma once

#include <stdexcept>
#include <string_view>

#include "play/game.hpp"
#include "support/helpers.hpp"

namespace noughts::test {

inline std::optional<Refusal> apply(Game& game, const Command& command) {
  return game.apply(command, [](const Event& /*event*/) {});
}

/// Plays cells, separated by spaces, for whoever is to move.
inline void play(Game& game, std::string_view moves) {
  for (const std::string& name : split(moves, ' ')) {
    if (test::apply(game, command::Place{game.seat_to_move(), cell(name)})) {
      throw std::runtime_error(name + " was refused");
    }
  }
}

inline constexpr std::string_view x_wins_classic = "a1 a2 b1 b2 c1";
inline constexpr std::string_view o_wins_classic = "a1 a2 b1 b2 a3 c2";
inline constexpr std::string_view drawn_classic = "a3 b3 c3 b2 a2 c2 b1 a1 c1";
/// X takes board 9, which sends O to a closed board.
inline constexpr std::string_view x_takes_a_board = "i2 i4 i3 i7 i1";

}  // namespace noughts::test
