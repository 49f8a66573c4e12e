#pragma once

#include "screens/kit_game.hpp"

namespace noughts::firmware {

/// Asks who plays and which game. The self-test is reached from here too.
KitSetup run_menu();

}  // namespace noughts::firmware
