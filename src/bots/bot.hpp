#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace noughts {

/// The computer players, weakest first.
enum class Bot : std::uint8_t { random, defensive, easy, medium, hard, skilled, expert, master };

inline constexpr std::array all_bots{Bot::random, Bot::defensive, Bot::easy,   Bot::medium,
                                     Bot::hard,   Bot::skilled,   Bot::expert, Bot::master};

/// Those that `choose_move` plays. The others need the engine.
inline constexpr auto one_move_bots = std::span(all_bots).first<5>();

constexpr bool needs_engine(Bot bot) { return bot > one_move_bots.back(); }

/// What a one-move player wants of a cell. A game's `serves(aim, board, cell)` says which have it.
enum class Aim : std::uint8_t { win, block, extend, any };

/// The name in flags and saved games.
constexpr std::string_view bot_name(Bot bot) {
  constexpr std::array<std::string_view, all_bots.size()> names{
      "random", "defensive", "easy", "medium", "hard", "skilled", "expert", "master"};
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
