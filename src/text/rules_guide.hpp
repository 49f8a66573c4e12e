#pragma once

#include <vector>

#include "base/message.hpp"
#include "play/game.hpp"

namespace noughts {

/// The rules in a few sentences, for someone new to the game.
std::vector<Message> rules_guide(const Ruleset& rules);

/// A game that pictures those sentences, on a board small enough to see.
Game example_game(const Ruleset& rules);

}  // namespace noughts
