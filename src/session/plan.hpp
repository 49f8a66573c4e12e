#pragma once

#include <optional>
#include <string>

#include "coach/next_opponent.hpp"
#include "screens/setup.hpp"
#include "session/storage.hpp"

/// From plans to games, and back.
namespace noughts {

/// From that player's latest games by those rules. None without any, or if they cannot be read.
std::optional<coach::Suggestion> suggest_opponent(Storage& storage, const std::string& name,
                                                  const Ruleset& rules);

/// The level that suits that player, who may be a guest, by those rules.
Bot matching_level(Storage& storage, const std::string& name, const Ruleset& rules);

/// `plan` against the level that suits its player, now and after each series.
Plan matched(Storage& storage, Plan plan);

/// The first game of the series.
SavedGame first_game(const Plan& plan, Random& random);

/// One to pass the time until an online opponent comes. It earns no points, since it may be cut
/// off.
SavedGame meanwhile_game(const Ruleset& rules, const Player& player, Bot computer, Random& random);

/// A game from the position before move `ply` of `record`, in which the person called `name` tries
/// that move again. The other side keeps its computer, or else gets `expert`.
SavedGame second_try(const Record& record, std::size_t ply, const std::string& name,
                     std::uint64_t seed);

/// The plan that plays the series of `saved` again from its start.
Plan plan_of(const SavedGame& saved);

}  // namespace noughts
