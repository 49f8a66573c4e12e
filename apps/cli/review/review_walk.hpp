#pragma once

#include "cli/console/console.hpp"
#include "records/saved_game.hpp"

namespace noughts::cli {

/// Reviews a game, and goes through its mistakes until the player has seen enough.
/// `seat` is the side that was played here, in a game against someone elsewhere.
void walk_through_review(Console& console, const SavedGame& saved, std::optional<Mark> seat = {});

inline Message review_offer() {
  return message("To go through this game with the coach, type review.");
}

}  // namespace noughts::cli
