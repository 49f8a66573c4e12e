#pragma once

#include <map>
#include <string>

#include "library/player_data.hpp"

namespace noughts {

using ProfilesByName = std::map<std::string, StoredProfile>;

/// Adds the points and the results that the game gave its players, if it counts.
void add_earnings(ProfilesByName& earnings, const GameFacts& facts);

}  // namespace noughts
