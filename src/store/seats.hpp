#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "records/saved_game.hpp"
#include "store/store.hpp"

/// What is kept of online games: the keys to their seats, and the finished ones.
namespace noughts {

/// The key to a seat in one game on a server, and enough about that game to list it.
struct KeptSeat {
  std::string server;  ///< Its URL. The token is never sent anywhere else.
  std::string id;
  std::string token;
  Mark mark = Mark::x;
  bool is_home = false;  ///< The server is this user's own, which is started on demand.
  Ruleset rules = classic;
  std::string name{};
  std::optional<Player> opponent{};  ///< None while the other seat is free.
  bool is_under_way = true;          ///< False once there is nothing to go back for.
  std::int64_t seen_at = 0;          ///< Unix time; the store sets it.

  bool operator==(const KeptSeat&) const = default;
};

/// Adds or updates it. From then on only its owner can read the database.
Result<> keep_seat(Store& store, const KeptSeat& seat);
Result<> forget_seat(Store& store, const KeptSeat& seat);

/// Those that are under way, the most recently used first.
Result<std::vector<KeptSeat>> list_seats(Store& store, int limit);
/// Up to two, under way or not, the most recently used first.
Result<std::vector<KeptSeat>> find_seats(Store& store, const std::string& id);

/// Adds a finished game to the saved games, unless the game with that `id` was added before.
Result<> save_online_game(Store& store, const std::string& id, const SavedGame& finished);

}  // namespace noughts
