#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace noughts {

/// The computer players. The named ones come first, weakest first, and the ladder's levels follow.
enum class Bot : std::uint8_t { random, defensive, easy, medium, hard, skilled, expert, master };

inline constexpr std::array named_bots{Bot::random, Bot::defensive, Bot::easy,   Bot::medium,
                                       Bot::hard,   Bot::skilled,   Bot::expert, Bot::master};

inline constexpr int top_level = 20;

inline constexpr auto all_bots = [] {
  std::array<Bot, named_bots.size() + top_level> bots{};
  for (std::size_t index = 0; index < bots.size(); ++index) bots[index] = static_cast<Bot>(index);
  return bots;
}();

inline constexpr auto ladder = std::span(all_bots).last<top_level>();

constexpr bool is_on_the_ladder(Bot bot) { return bot >= ladder.front(); }

/// Past either end of the ladder, it gives that end.
constexpr Bot at_level(int level) {
  return ladder[static_cast<std::size_t>(std::clamp(level, 1, top_level) - 1)];
}

/// Of one that is on the ladder.
constexpr int level_of(Bot bot) {
  return 1 + static_cast<int>(bot) - static_cast<int>(ladder.front());
}

/// Those that `choose_move` plays. The others need the engine.
inline constexpr auto one_move_bots = std::span(all_bots).first<5>();

constexpr bool needs_engine(Bot bot) { return bot > one_move_bots.back(); }

/// What a one-move player wants of a cell. A game's `serves(aim, board, cell)` says which have it.
enum class Aim : std::uint8_t { win, block, extend, any };

/// The name in flags and saved games.
constexpr std::string_view bot_name(Bot bot) {
  constexpr std::array<std::string_view, all_bots.size()> names{
      "random",   "defensive", "easy",     "medium",   "hard",     "skilled",  "expert",
      "master",   "level:1",   "level:2",  "level:3",  "level:4",  "level:5",  "level:6",
      "level:7",  "level:8",   "level:9",  "level:10", "level:11", "level:12", "level:13",
      "level:14", "level:15",  "level:16", "level:17", "level:18", "level:19", "level:20"};
  return names[static_cast<std::size_t>(bot)];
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
