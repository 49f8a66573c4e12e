#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "library/stored_game.hpp"

namespace noughts {

/// One game as two libraries hold it. Either side is null if that library lacks it.
struct GameMatch {
  const StoredGame* local = nullptr;
  const StoredGame* incoming = nullptr;

  /// Whether the other library has the game, and this one has it not at all or less far on.
  bool brings_news() const;
  /// Whether both hold the very same save, so that only a rename can have changed its players.
  bool is_same_save() const;
};

/// Each game of either list is in exactly one match: the incoming ones in their order, and then the
/// rest. `new_online_games` is how many online games only the other library has ever saved.
///
/// Ids mean nothing outside a library, so a game is known by its secret seed, moves and people.
/// One that went on differently in each library has become two games.
std::vector<GameMatch> match_games(std::span<const StoredGame> local,
                                   std::span<const StoredGame> incoming,
                                   std::size_t new_online_games);

}  // namespace noughts
