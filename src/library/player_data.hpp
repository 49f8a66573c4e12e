#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "library/stored_game.hpp"

namespace noughts {

/// A profile with all that belongs to it.
struct StoredProfile {
  std::string name{};
  int points = 0;
  std::vector<Tally> tallies{};  ///< As `add_tally` keeps them.
  std::set<std::string> solved{};
  Avatar avatar{};
};

/// All that a library holds. Ids and revisions mean nothing outside it.
struct PlayerData {
  std::vector<StoredProfile> profiles{};
  std::vector<StoredGame> games{};  ///< Oldest first.
  std::set<std::string> online_ids{};
};

struct MergeReport {
  int profiles = 0;                              ///< Added, or changed in any way.
  int games = 0;                                 ///< Added, or replaced by a later state.
  std::map<std::string, std::string> renamed{};  ///< From incoming names to those here.
  /// Points of new games that were not added, since they may have been counted already.
  std::vector<Score> withheld{};
};

}  // namespace noughts
