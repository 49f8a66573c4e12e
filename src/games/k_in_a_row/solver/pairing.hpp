#pragma once

#include "games/k_in_a_row/solver/goals.hpp"

/// A blocker who answers each cell of a pair with the other spoils every goal that holds the pair.
namespace noughts::engine::proof {

/// Drops the goals that hold a pair of cells which lie in no other goals, and gives those cells.
/// That never changes whether the goals can be blocked.
Cells drop_private_pairs(Goals& goals);

/// Some separate pairs.
struct Pairing {
  Cells cells = 0;
  int goals_missed = 0;  ///< About how many hold no pair. If it is 0, they all hold one.
};

/// It is greedy, and may miss goals that a better choice would not.
Pairing find_pairing(const Goals& goals);

}  // namespace noughts::engine::proof
