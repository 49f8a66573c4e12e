#include "library/earnings.hpp"

#include <algorithm>

#include "library/tables.hpp"

namespace noughts {

void add_earnings(ProfilesByName& earnings, const GameFacts& facts) {
  for (const Mark mark : both_marks) {
    if (!facts.counts() || !facts.has_profile(mark)) continue;
    StoredProfile& earned = earnings[facts.players[mark].name];
    earned.points = std::min(earned.points + facts.points, most_points);
    add_tally(earned.tallies, facts.tally_for(mark));
  }
}

}  // namespace noughts
