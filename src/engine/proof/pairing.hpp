#pragma once

#include <optional>

#include "engine/proof/goals.hpp"

/// A blocker who answers each cell of a pair with the other spoils every goal that holds the pair.
namespace noughts::engine::proof {

/// Drops the goals that hold a pair of cells which lie in no other goals, and gives those cells.
/// That never changes whether the goals can be blocked.
Cells drop_private_pairs(Goals& goals);

/// The cells of some separate pairs, such that every goal holds one. It is greedy, and may miss
/// them.
std::optional<Cells> find_pairing(const Goals& goals);

}  // namespace noughts::engine::proof
