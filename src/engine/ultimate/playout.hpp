#pragma once

#include "engine/ultimate/board.hpp"

namespace noughts::engine::ultimate {

/// For the side that was to move.
struct Endings {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// Plays `games` games to their end, each legal move equally likely. `start` must not be over.
Endings play_out(const Board& start, int games, Random& random);

}  // namespace noughts::engine::ultimate
