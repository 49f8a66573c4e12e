#pragma once

#include "screens/kit_game.hpp"

namespace noughts::firmware {

/// Plays one game after another, until the menu key is pressed.
void play_games(const KitSetup& setup);

}  // namespace noughts::firmware
