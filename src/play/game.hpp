#pragma once

#include <vector>

#include "games/catalogue.hpp"
#include "play/basic_game.hpp"

namespace noughts {

/// Any game in the catalogue.
using Game = BasicGame<Position, std::vector<Move>>;
using GameSetup = Game::Setup;
using Progress = Game::Progress;

}  // namespace noughts
