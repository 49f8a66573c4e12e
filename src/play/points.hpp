#pragma once

#include <cstdint>
#include <optional>

#include "games/ladder.hpp"
#include "play/game.hpp"

namespace noughts {

/// What an opponent is worth in the ranking.
struct Reward {
  int for_the_game = 0;
  int for_a_small_board = 0;
};

inline Reward reward_against(Bot bot, const Ruleset& rules) {
  switch (named_peer(bot, rules)) {
    case Bot::random:
    case Bot::defensive: return {0, 0};
    case Bot::easy: return {10, 2};
    case Bot::medium: return {20, 5};
    case Bot::hard: return {50, 8};
    case Bot::skilled: return {70, 10};
    case Bot::expert: return {100, 12};
    case Bot::master: return {150, 15};
  }
  return {};
}

/// How a person's game against a computer ended.
struct PastResult {
  Bot opponent = Bot::random;
  int score = 0;  ///< 1 for the person's win, 0 for a draw, -1 for a loss.
  bool assisted = false;

  bool operator==(const PastResult&) const = default;
};

/// Why a game earns no ranking points.
enum class Unrated : std::uint8_t {
  no_person,
  two_people,
  custom_board,
  beginners_opponent,
  unnamed,
  assisted,
  abandoned,
  imported,
  online,
  practice,
  copy,  ///< Another program went on with the same saved game, and only one of them may score.
};

/// The reason that lies in the game itself; its host knows of names, imports and copies.
inline std::optional<Unrated> why_unrated(const GameSetup& setup, bool assisted, Ending ending) {
  if (setup.people() == 0) return Unrated::no_person;
  if (setup.people() == 2) return Unrated::two_people;
  if (!is_named(setup.rules)) return Unrated::custom_board;
  for (const Seat seat : both_seats) {
    const auto bot = setup.computers[seat];
    if (bot && is_for_beginners(*bot)) return Unrated::beginners_opponent;
  }
  if (assisted) return Unrated::assisted;
  if (ending == Ending::abandonment) return Unrated::abandoned;
  return std::nullopt;
}

inline std::optional<Unrated> why_unrated(const Game& game) {
  return why_unrated(game.setup(), game.progress().assisted, game.verdict().ending);
}

/// What the person has earned so far. Small boards count even if the game is lost.
inline int points_earned(const Game& game) {
  const Seat person = game.acting_person();
  const auto opponent = game.setup().computers[other(person)];
  if (!opponent || why_unrated(game)) return 0;
  const Reward reward = reward_against(*opponent, game.setup().rules);
  int points = game.verdict().outcome == game.loss_for(other(person)) ? reward.for_the_game : 0;
  game.position().for_each_small_board([&](const SmallBoard& small) {
    if (small.owner == game.mark_of(person)) points += reward.for_a_small_board;
  });
  return points;
}

}  // namespace noughts
