#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "bots/bot.hpp"
#include "bots/random.hpp"
#include "rules/position.hpp"

namespace noughts {

/// What is fixed before the first move.
struct GameSetup {
  Ruleset rules = classic;
  PerMark<std::optional<Bot>> computers{};  ///< None where a person plays.
  Mark first = Mark::x;
  /// Secret. Whatever is random in a game follows from this and the move's number, so that neither
  /// an undo nor a restart of the program draws again.
  std::uint64_t seed = 0;

  constexpr Mark mover_at(std::size_t ply) const { return ply % 2 == 0 ? first : other(first); }
  constexpr int people() const { return (computers.x ? 0 : 1) + (computers.o ? 0 : 1); }

  constexpr Random chance_at(std::size_t ply) const { return Random(seed).branch(0).branch(ply); }
  constexpr Random computer_at(std::size_t ply) const { return Random(seed).branch(1).branch(ply); }

  /// The following game of a series: the other mark begins.
  constexpr GameSetup next_game() const {
    return {rules, computers, other(first), Random(seed).branch(2).next()};
  }

  bool operator==(const GameSetup&) const = default;
};

/// One of the open boards, each equally likely. There must be one.
inline Square draw_open_board(const UltimateBoard& board, Random random) {
  for (;;) {
    const Square drawn(random.below(9) + 1);
    if (board.is_open(drawn)) return drawn;
  }
}

}  // namespace noughts
