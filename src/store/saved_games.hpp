#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/saved_game.hpp"
#include "store/store.hpp"

namespace noughts {

/// A saved game as a list shows it.
struct ListedGame {
  GameId id = 0;
  Record record;
  Series series;  ///< The standings before it.
  bool assisted = false;
  int points = 0;
  Origin origin = Origin::played;
  std::int64_t saved_at = 0;  ///< Unix time.
};

Result<SavedGame> load_game(Store& store, GameId id);

/// Newest first. For the next page, pass the last id of this one as `before`.
Result<std::vector<ListedGame>> list_games(Store& store, int limit,
                                           GameId before = std::numeric_limits<GameId>::max());

/// Most recently played first; with a `name`, only that profile's games.
Result<std::vector<ListedGame>> list_unfinished(Store& store, int limit,
                                                const std::optional<std::string>& name = {});

/// Points and results stay. Deleting an unfinished game abandons it, which counts as a loss.
Result<> delete_game(Store& store, GameId id);

/// All or none. Returns their ids.
Result<std::vector<GameId>> import_games(Store& store, std::span<const Record> records);

}  // namespace noughts
