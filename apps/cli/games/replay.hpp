#pragma once

#include "cli/console/console.hpp"
#include "records/saved_game.hpp"

namespace noughts::cli {

/// Steps through a saved game until the player has seen enough.
void replay_game(Console& console, const SavedGame& saved);

}  // namespace noughts::cli
