#pragma once

#include "bots/bot.hpp"

namespace noughts {

/// How a person's game against a computer ended.
struct PastResult {
  Bot opponent = Bot::random;
  int score = 0;  ///< 1 for the person's win, 0 for a draw, -1 for a loss.
  bool assisted = false;

  bool operator==(const PastResult&) const = default;
};

}  // namespace noughts
