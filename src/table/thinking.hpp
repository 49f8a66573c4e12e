#pragma once

#include <cstdint>

#include "bots/bot.hpp"
#include "bots/random.hpp"
#include "rules/position.hpp"

namespace noughts {

/// All that a computer may know when it moves. It is a copy, so any thread can think about it.
struct Question {
  Position position;
  Bot bot;
  Random random;
  std::uint64_t revision = 0;
};

struct Answer {
  Cell cell;
  std::uint64_t revision = 0;  ///< Of the question, so that a stale answer can be dropped.
};

/// The position must have a legal move.
Answer think(Question question);

}  // namespace noughts
