#include "games/ladder.hpp"

namespace noughts {

const engine::Levels& levels_of(const Ruleset& rules) {
  return *with_game(rules, []<class Type>(Type, auto) { return &Type::levels; });
}

int strength_of(Bot bot, const Ruleset& rules) {
  if (is_on_the_ladder(bot)) return level_of(bot);
  const auto [medium, hard, skilled, expert] = levels_of(rules).standings;
  const std::array<int, named_bots.size()> levels{1,    1,       1,      medium,
                                                  hard, skilled, expert, top_level};
  return levels[static_cast<std::size_t>(bot)];
}

Bot named_peer(Bot bot, const Ruleset& rules) {
  if (!is_on_the_ladder(bot)) return bot;
  Bot peer = Bot::easy;
  for (const Bot named : named_bots) {
    if (strength_of(named, rules) <= level_of(bot)) peer = named;
  }
  return peer;
}

}  // namespace noughts
