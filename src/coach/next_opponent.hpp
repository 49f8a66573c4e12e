#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "base/message.hpp"
#include "play/points.hpp"

namespace noughts::coach {

struct Suggestion {
  Bot opponent;
  bool is_change = false;  ///< From the opponent of the last game.
  Message line;            ///< It names the opponent, and says why.
};

/// No older game changes a suggestion.
inline constexpr std::size_t results_weighed = 3;

/// From a player's latest games of one kind, newest first. None without any.
std::optional<Suggestion> suggest_opponent(std::span<const PastResult> results);

/// So many games are enough for `matching_level`.
inline constexpr std::size_t results_matched = 10;

/// From the same, the level of the ladder against which the player would win about half.
Bot matching_level(std::span<const PastResult> results, const Ruleset& rules);

}  // namespace noughts::coach
