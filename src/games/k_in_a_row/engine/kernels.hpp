#pragma once

#include <span>
#include <vector>

#include "games/k_in_a_row/engine/board.hpp"
#include "games/k_in_a_row/engine/network.hpp"

namespace noughts::engine::lines {

/// A move, and how likely it is to be best: the logarithm of its odds, in `rating_one`.
struct Candidate {
  Place place = nowhere;
  int rating = 0;
};
inline constexpr int rating_one = 64;

/// An empty cell, one of whose patterns has just changed.
struct Repatterned {
  const Spot* spot;
  std::uint16_t before;
  std::uint16_t after;
};

/// The network's arithmetic for one instruction set. All give the very same numbers.
struct Kernels {
  const char* name;
  /// Brings `pool` up to date after a move on `taken`.
  void (*follow)(const Row* rows, const Spot& taken, std::span<const Repatterned> changes,
                 Pool& pool);
  /// Fills `units`, and gives the value in `unit_one` times `weight_one`.
  int (*evaluate)(const Pool& pool, const Head& head, Row& units);
  void (*rate)(const Row* rows, const Head& head, const Row& units, const Board& board,
               std::span<Candidate> candidates);
};

/// The fastest that this processor can run.
Kernels best_kernels();

/// All that it can run, ending with the plain C++ that defines the results.
std::vector<Kernels> usable_kernels();

}  // namespace noughts::engine::lines
