#pragma once

#include "bots/bot.hpp"
#include "engine/levels.hpp"
#include "games/catalogue.hpp"

/// How the named players and the ladder compare, which differs from game to game.
namespace noughts {

const engine::Levels& levels_of(const Ruleset& rules);

/// The lowest level that is as strong as `bot`.
int strength_of(Bot bot, const Ruleset& rules);

/// The strongest named player that is no stronger than `bot`.
Bot named_peer(Bot bot, const Ruleset& rules);

}  // namespace noughts
