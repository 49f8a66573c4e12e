#include "coach/next_opponent.hpp"

#include "text/descriptions.hpp"
#include "text/personas.hpp"

namespace noughts::coach {
namespace {

/// `easy` plays at random, so it is no step up from the two before it.
Bot stronger(Bot bot) {
  if (bot == Bot::defensive) return Bot::medium;
  return bot == Bot::master ? bot : all_bots[static_cast<std::size_t>(bot) + 1];
}

Bot weaker(Bot bot) {
  if (bot == Bot::easy || bot == Bot::random) return bot;
  return all_bots[static_cast<std::size_t>(bot) - 1];
}

}  // namespace

std::optional<Suggestion> suggest_opponent(std::span<const PastResult> results) {
  if (results.empty()) return std::nullopt;
  const Bot last = results.front().opponent;
  std::size_t wins = 0;
  std::size_t unbeaten = 0;
  std::size_t losses = 0;
  for (const auto& [opponent, score, assisted] :
       results.first(std::min(results.size(), results_weighed))) {
    if (opponent != last) break;
    wins += score > 0 && !assisted ? 1U : 0U;
    unbeaten += score >= 0 && !assisted ? 1U : 0U;
    losses += score < 0 ? 1U : 0U;
  }

  const Message name = bot_title(last);
  const Bot up = stronger(last);
  const auto step_up = [&](Message line) {
    return Suggestion{
        up, true,
        pictured_as(std::move(line),
                    message("You are doing well! {0} would like a game.", persona_of(up).name))};
  };
  if (up != last && wins >= 2 && results.front().score >= 0)
    return step_up(message("You keep beating {0}. Try {1} next.", name, bot_title(up)));
  if (up != last && unbeaten == results_weighed) {
    return step_up(
        message("You are unbeaten by {0} in three games. Try {1} next.", name, bot_title(up)));
  }
  if (const Bot down = weaker(last); down != last && losses == results_weighed) {
    return {{down, true,
             pictured_as(message("You have lost to {0} three times running. Try {1} next.", name,
                                 bot_title(down)),
                         message("{0} is a little easier, and would like a game.",
                                 persona_of(down).name))}};
  }
  return {{last, false, message("Suggested from your last games: {0}.", name)}};
}

}  // namespace noughts::coach
