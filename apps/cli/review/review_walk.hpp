#pragma once

#include "cli/console/console.hpp"
#include "records/saved_game.hpp"

namespace noughts::cli {

/// Reviews a game, and goes through its mistakes until the player has seen enough.
void walk_through_review(Console& console, const SavedGame& saved);

inline Message review_offer() {
  return message("To go through this game with the coach, type review.");
}

}  // namespace noughts::cli
