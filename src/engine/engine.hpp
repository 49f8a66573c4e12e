#pragma once

#include <cstddef>
#include <limits>

#include "engine/analysis.hpp"
#include "engine/transposition_table.hpp"
#include "rules/position.hpp"

/// The engines' one face. It hands each position to the engine for its family of games.
namespace noughts::engine {

inline constexpr std::size_t all_moves = std::numeric_limits<std::size_t>::max();

/// The best `ranked` moves, with their values. The position must have a legal move. On a large
/// board of k in a row, moves far from every stone are left out.
Analysis analyse(const Position& position, const Limits& limits, TranspositionTable& table,
                 std::size_t ranked = 1);

constexpr bool can_solve(const Ruleset& rules) {
  const auto* ultimate = std::get_if<UltimateRules>(&rules);
  return ultimate == nullptr || *ultimate != UltimateRules::nine_in_one;
}

/// Proves how the game ends. `can_solve` must hold.
Solution solve(const Position& position, const Limits& limits, TranspositionTable& table);

/// Whether `attacker` can force a win with at most `moves` more moves of its own, whoever is to
/// move. None if a limit came first. It tries every cell, so it suits only short wins on boards of
/// ordinary size, in a game that `can_solve` and in which a longer line wins too.
std::optional<bool> wins_within(const Position& position, Mark attacker, int moves,
                                const Limits& limits, TranspositionTable& table);

}  // namespace noughts::engine
