#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "play/clocks.hpp"
#include "records/player.hpp"
#include "records/record.hpp"

/// The choices that lead to a new game, with their defaults.
namespace noughts {

/// What the players ask for. Whatever they leave open is drawn at random.
struct Plan {
  Ruleset rules = classic;
  Player player{};
  Player opponent{};
  std::optional<Mark> players_mark = Mark::x;  ///< The opponent gets the other.
  std::optional<Mark> first = Mark::x;
  int games = 1;
  OpeningRule opening = OpeningRule::free;  ///< The game must have it.
  std::optional<TimeControl> clock{};
  std::optional<Record> from{};  ///< An open position to go on from, as practice.
  bool is_matched = false;  ///< Each series is against the level that suits the player by then.
};

/// Two people need two names, or their results could not be told apart.
Result<> check_distinct(const Player& player, const Player& opponent);

struct Option {
  Message label;
  Message detail{};
  std::string keyword{};  ///< A word that picks it, beside its label.
};

template <class Value>
struct Choice {
  Message question;
  std::vector<Option> options{};
  std::vector<Value> values{};
  Value usual{};

  std::size_t index_of(const Value& value) const {
    return static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
  }
  void add(Value value, Option option) {
    values.push_back(std::move(value));
    options.push_back(std::move(option));
  }
};

inline constexpr Bot suggested_opponent = Bot::easy;
inline constexpr std::array usual_clocks{"1+0", "3+2", "5+3", "10+5"};

/// Without `variants`, it has the games of the tiles, and leaves the rest to `variant_choice`.
Choice<const CatalogueEntry*> game_choice(bool variants);
/// The ways to play `game`, its own first.
Choice<Ruleset> variant_choice(const CatalogueEntry& game);
/// Whether two people play.
Choice<bool> players_choice();
Choice<Bot> opponent_choice(const Ruleset& rules, bool is_rated);
/// The two ways to the ladder. `level` is the one that suits the player now.
Option levels_option();
Option match_me_option(Bot level);
Choice<int> series_choice();
/// None is at random, which is usual; but against the beginners' opponents the person is X, and
/// begins.
Choice<std::optional<Mark>> mark_choice(const Player& opponent);
Choice<std::optional<Mark>> first_choice(const Player& opponent, std::optional<Mark> players_mark);

/// `plan` against another player, with the mark and the beginner that are usual for that one.
Plan against(Plan plan, const Player& opponent);

/// A game that pictures its rules, on a board small enough to see.
Record example_game(const Ruleset& rules);

}  // namespace noughts
