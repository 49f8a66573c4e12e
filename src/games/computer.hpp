#pragma once

#include <chrono>

#include "board/random.hpp"
#include "bots/bot.hpp"
#include "engine/analysis.hpp"
#include "engine/transposition_table.hpp"
#include "games/catalogue.hpp"

namespace noughts::engine {

/// With no other limit. It leaves room to answer within a second.
inline constexpr std::chrono::milliseconds masters_time{950};

/// The move of any computer player that the game has. The position must have a legal move.
///
/// Only `master` uses `table`, and more than one thread. The others' moves follow from `random`
/// alone, unless a limit cuts them short.
Cell play(const Position& position, Bot bot, Random& random, Limits limits,
          TranspositionTable& table);

}  // namespace noughts::engine
