#pragma once

#include "play/setup.hpp"

namespace noughts::firmware {

/// Asks who plays and which game. The self-test is reached from here too.
GameSetup run_menu();

}  // namespace noughts::firmware
