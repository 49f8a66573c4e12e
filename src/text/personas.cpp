#include "text/personas.hpp"

namespace noughts {

Persona persona_of(Bot bot) {
  if (is_on_the_ladder(bot)) return {"robot", message("Level {0}", level_of(bot)), {}};
  switch (bot) {
    case Bot::random:
      return {"chick", message("Chick"), message("Chick has just hatched, and pecks anywhere.")};
    case Bot::easy:
      return {"bunny", message("Bunny"), message("Bunny hops about without looking.")};
    case Bot::defensive:
      return {"turtle", message("Turtle"), message("Turtle plays safe, and never attacks.")};
    case Bot::medium:
      return {"puppy", message("Puppy"),
              message("Puppy is clever one moment, and silly the next.")};
    case Bot::hard:
      return {"bear", message("Bear"), message("Bear misses no win, but does not plan ahead.")};
    case Bot::skilled:
      return {"fox", message("Fox"), message("Fox is sly, but cannot resist a trap.")};
    case Bot::expert:
      return {"owl", message("Owl"), message("Owl plans far ahead, and seldom slips.")};
    case Bot::master: break;
  }
  return {"dragon", message("Dragon"), message("Dragon is the champion. Even a draw is a feat.")};
}

}  // namespace noughts
