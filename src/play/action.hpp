#pragma once

#include <cstdint>

namespace noughts {

/// What a player can ask for besides a move. Online, a draw, a takeback and a rematch are offers.
enum class Action : std::uint8_t {
  resign,
  draw,
  takeback,
  rematch,  ///< The next game of the series, or else a new series.
  accept,
  decline,
  claim,
  cancel,  ///< Throws the game away.
  // No server is asked for these.
  redo,
  hint,
  review,
  next_opponent,
};

}  // namespace noughts
