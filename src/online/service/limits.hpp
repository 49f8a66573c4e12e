#pragma once

#include <chrono>
#include <cstddef>

#include "games/catalogue.hpp"
#include "play/clocks.hpp"

namespace noughts::service {

using namespace std::chrono_literals;

struct Limits {
  /// In all servers together, by `weight_of`.
  int open_games = 20'000;
  /// A game in which nothing has happened for this long is deleted.
  Time expire_after = 7 * 24h;
  /// An invitation that nobody took goes sooner.
  static constexpr Time invitation_life = 24h;
  Time claim_after = 1min;
  /// How long someone who waits for any opponent may be without a socket.
  static constexpr Time seekers_grace = 15s;
  /// Enough for a reload. Nobody is matched with a seeker who has been gone for longer.
  static constexpr Time seekers_blink = 2s;
  /// If the server that was thinking has not moved by then, any other may.
  static constexpr Time computers_lease = 5s;
  /// Moves, offers and reconnections by one player in one game, so that no journal grows for ever.
  static constexpr int entries_a_seat = 20'000;
  static constexpr std::size_t longest_review = 500;
};

/// A large board takes the memory of many ordinary games, and so counts as many.
constexpr int weight_of(const Ruleset& rules) { return 1 + (size_of(rules).area() / 10'000); }

}  // namespace noughts::service
