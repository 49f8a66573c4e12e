#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rules/ruleset.hpp"

namespace noughts {

/// The computer players, weakest first.
enum class Bot : std::uint8_t { random, defensive, easy, medium, hard, skilled, expert, master };

inline constexpr std::array all_bots{Bot::random, Bot::defensive, Bot::easy,   Bot::medium,
                                     Bot::hard,   Bot::skilled,   Bot::expert, Bot::master};

/// Those that `choose_move` plays. The others need the engine.
inline constexpr auto one_move_bots = std::span(all_bots).first<5>();

constexpr bool needs_engine(Bot bot) { return bot > one_move_bots.back(); }

/// The computer players that a game has. Each keeps its place in `all_bots`.
constexpr std::span<const Bot> bots_for(const Ruleset& rules) {
  if (is_ultimate(rules)) return all_bots;
  return one_move_bots;
}

/// `bot`, or the strongest that the game has in its place.
constexpr Bot nearest_in(const Ruleset& rules, Bot bot) {
  return std::min(bot, bots_for(rules).back());
}

constexpr bool can_play(Bot bot, const Ruleset& rules) { return nearest_in(rules, bot) == bot; }

/// The name in flags and saved games.
constexpr std::string_view bot_name(Bot bot) {
  switch (bot) {
    case Bot::random: return "random";
    case Bot::defensive: return "defensive";
    case Bot::easy: return "easy";
    case Bot::medium: return "medium";
    case Bot::hard: return "hard";
    case Bot::skilled: return "skilled";
    case Bot::expert: return "expert";
    case Bot::master: return "master";
  }
  return {};
}

constexpr std::optional<Bot> find_bot(std::string_view name) {
  for (const Bot bot : all_bots) {
    if (bot_name(bot) == name) return bot;
  }
  return std::nullopt;
}

/// The two opponents for a first game, against whom the person is X and begins by default.
constexpr bool is_for_beginners(Bot bot) { return bot == Bot::random || bot == Bot::defensive; }

}  // namespace noughts
