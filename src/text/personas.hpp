#pragma once

#include <array>

#include "base/message.hpp"
#include "bots/bot.hpp"

namespace noughts {

/// A computer player, as a screen presents it.
struct Persona {
  const char* face;  ///< A file in art/faces.
  Message name;
  Message manner;  ///< How it plays. A level has none.
};

Persona persona_of(Bot bot);

/// By strength. `easy` plays at random, so it comes before `defensive`.
inline constexpr std::array characters{Bot::random, Bot::easy,    Bot::defensive, Bot::medium,
                                       Bot::hard,   Bot::skilled, Bot::expert,    Bot::master};
static_assert(characters.size() == named_bots.size());

}  // namespace noughts
