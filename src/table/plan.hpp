#pragma once

#include <optional>

#include "base/result.hpp"
#include "coach/next_opponent.hpp"
#include "records/player.hpp"
#include "store/saved_game.hpp"
#include "store/store.hpp"

namespace noughts {

/// What the players ask for. Whatever they leave open is drawn at random.
struct Plan {
  Ruleset rules = classic;
  Player player{};
  Player opponent{};
  std::optional<Mark> players_mark = Mark::x;  ///< The opponent gets the other.
  std::optional<Mark> first = Mark::x;
  int games = 1;
};

inline constexpr Bot suggested_opponent = Bot::easy;

/// From that player's latest games by those rules. None without any, or if they cannot be read.
std::optional<coach::Suggestion> suggest_opponent(Store& store, const std::string& name,
                                                  const Ruleset& rules);

/// Against the beginners' opponents the person is X and begins; otherwise both are drawn.
std::optional<Mark> suggested_mark(const Player& opponent);
std::optional<Mark> suggested_first(const Player& opponent, std::optional<Mark> players_mark);

/// `plan` against another computer, with the mark and the beginner suggested for that one.
Plan against(Plan plan, Bot opponent);

/// Two people at one table need two names, or their results could not be told apart.
Result<> check_distinct(const Player& player, const Player& opponent);

/// The first game of the series.
SavedGame deal(const Plan& plan, Random& random);

/// A game from the position before move `ply` of `record`, in which the person called `name` tries
/// that move again. The other side keeps its computer, or else gets `expert`.
SavedGame second_try(const Record& record, std::size_t ply, const std::string& name,
                     std::uint64_t seed);

/// The plan that plays the series of `saved` again from its start.
Plan plan_of(const SavedGame& saved);

}  // namespace noughts
