#pragma once

#include "games/k_in_a_row/players.hpp"
#include "games/ultimate/players.hpp"
#include "play/basic_game.hpp"
#include "screens/byte_moves.hpp"

namespace noughts::firmware {

/// The games that fit the kit.
using KitPosition = BasicPosition<LineBoard<ClassicCells>, UltimateBoard>;
using KitGame = BasicGame<KitPosition, ByteMoves>;
using KitSetup = KitGame::Setup;

}  // namespace noughts::firmware
