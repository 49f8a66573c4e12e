#include "coach/next_opponent.hpp"

#include <algorithm>
#include <cmath>

#include "text/descriptions.hpp"
#include "text/personas.hpp"

namespace noughts::coach {
namespace {

/// `easy` plays at random, so it is no step up from the two before it.
Bot stronger(Bot bot) {
  if (is_on_the_ladder(bot)) return at_level(level_of(bot) + 1);
  if (bot == Bot::defensive) return Bot::medium;
  return bot == Bot::master ? bot : named_bots[static_cast<std::size_t>(bot) + 1];
}

Bot weaker(Bot bot) {
  if (is_on_the_ladder(bot)) return at_level(level_of(bot) - 1);
  if (bot == Bot::easy || bot == Bot::random) return bot;
  return named_bots[static_cast<std::size_t>(bot) - 1];
}

/// The share of the points that one level takes from another.
double expected_share(Bot level, Bot opponent, const Ruleset& rules) {
  constexpr double odds_per_level = 2.6;
  return 1 / (1 + std::pow(odds_per_level, strength_of(opponent, rules) - level_of(level)));
}

/// How far a result lies above the `expected` share.
double excess(const PastResult& result, double expected) {
  // Less than half, or a player of classic would stay for ever with a level that never loses.
  constexpr double draw = 0.3;
  if (result.score <= 0) return (result.score == 0 ? draw : 0) - expected;
  // A win with help is half a win, but no win is a disappointment.
  return std::max((result.assisted ? 0.5 : 1) - expected, 0.0);
}

/// How much better the results are than `level` would have had. Newer games weigh more.
double surprise(std::span<const PastResult> results, Bot level, const Ruleset& rules) {
  constexpr double fading = 0.75;
  double weight = 1;
  double sum = 0;
  for (const PastResult& result : results) {
    sum += weight * excess(result, expected_share(level, result.opponent, rules));
    weight *= fading;
  }
  // Before those games, a player is taken to have been a match for `hard`.
  return sum + (weight * (0.5 - expected_share(level, Bot::hard, rules)));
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

Bot matching_level(std::span<const PastResult> results, const Ruleset& rules) {
  return *std::ranges::min_element(
      ladder, {}, [&](Bot level) { return std::abs(surprise(results, level, rules)); });
}

}  // namespace noughts::coach
