#pragma once

#include <optional>

#include "cli/console/console.hpp"
#include "records/saved_game.hpp"

/// Each returns the game that the player wants to continue, if any.
namespace noughts::cli {

/// The saved games, with replay, import, export and deletion.
std::optional<SavedGame> run_games_menu(Console& console);

std::optional<SavedGame> choose_unfinished(Console& console);

}  // namespace noughts::cli
