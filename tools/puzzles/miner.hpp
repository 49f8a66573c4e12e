#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "records/record.hpp"

/// Finds puzzles in games between our own computer players.
namespace noughts::puzzles {

struct Find {
  Record start;
  int moves = 0;
};

/// Plays one game, and gives its longest fair puzzle of a length that is `wanted`. It depends on
/// the seed alone.
std::optional<Find> mine(const Ruleset& rules, std::uint64_t seed,
                         const std::function<bool(int moves)>& wanted);

/// The same for positions that differ only by a symmetry, or in which mark is to move.
std::string symmetry_class(const Position& position);

}  // namespace noughts::puzzles
