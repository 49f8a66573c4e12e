#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "play/past_result.hpp"
#include "rules/ruleset.hpp"
#include "store/store.hpp"

/// What the coach knows of a player. An unknown name has done nothing yet.
namespace noughts {

/// The ids of the puzzles and lessons that they have finished.
Result<std::set<std::string>> solved_exercises(Store& store, const std::string& name);
/// A new name gets a profile.
Result<> note_solved(Store& store, const std::string& name, const std::string& exercise);

/// Their finished games by those rules against a computer, the last finished first.
Result<std::vector<PastResult>> latest_results(Store& store, const std::string& name,
                                               const Ruleset& rules, std::size_t limit);

}  // namespace noughts
