#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "records/player.hpp"
#include "records/score_file.hpp"
#include "store/store.hpp"

/// Names here have been through `parse_nickname`.
namespace noughts {

/// The results against one opponent.
struct Tally {
  Player opponent;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  bool operator==(const Tally&) const = default;
};

struct Profile {
  Score score;
  std::vector<Tally> tallies;  ///< Computers first, weakest first; then people.
};

inline constexpr std::int64_t everything = -1;

/// Highest first; equal points are in the order of their names.
Result<std::vector<Score>> ranking(Store& store, std::int64_t limit = everything,
                                   std::int64_t offset = 0);

/// Gives a new name a profile with no points, and leaves a known one as it is.
Result<> enrol(Store& store, const std::string& name);

Result<Profile> find_profile(Store& store, const std::string& name);
Result<> rename_profile(Store& store, const std::string& name, const std::string& new_name);
/// Its saved games stay, as an unnamed person's.
Result<> delete_profile(Store& store, const std::string& name);

/// Raises each name to the given points, so that a second import changes nothing. Returns how many
/// names were added or raised.
Result<int> import_scores(Store& store, std::span<const Score> scores);

}  // namespace noughts
