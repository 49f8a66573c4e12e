#pragma once

#include "play/setup.hpp"

namespace noughts::firmware {

/// Plays one game after another, until the menu key is pressed.
void play_games(const GameSetup& setup);

}  // namespace noughts::firmware
