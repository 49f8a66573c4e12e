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
