#pragma once

#include <span>
#include <vector>

#include "games/k_in_a_row/engine/line_sums.hpp"

namespace noughts::engine::lines {

/// A move, and how likely it is to be best: the logarithm of its odds, in `rating_one`.
struct Candidate {
  Place place = nowhere;
  int rating = 0;
};
inline constexpr int rating_one = 64;

/// An empty cell, one of whose patterns has just become one of another sort.
struct Repatterned {
  const Spot* spot;
  std::uint16_t before;
  std::uint16_t after;
  std::uint8_t index;  ///< As `neighbour_index` gives it.
};

/// What a move does to the network's sums.
struct Step {
  Pool pool;  ///< After it.
  std::array<Row, nearby_lines.size()> growths;
  Crossing crossing;
};

/// The network's arithmetic for one instruction set. All give the very same numbers.
struct Kernels {
  const char* name;
  /// Fills in `step`, whose crossing is that of `taken`. It leaves the lines' sums as they were.
  void (*follow)(const Network& network, const Spot& taken, std::span<const Repatterned> changes,
                 const Pool& before, Step& step);
  /// These add the step's growths to the lines' sums, and take them away.
  void (*grow)(const Step& step);
  void (*shrink)(const Step& step);
  /// Fills `units`, and gives the value in `unit_one` times `weight_one`.
  int (*evaluate)(const Pool& pool, const Head& head, Row& units);
  void (*rate)(const Network& network, const Head& head, const Row& units, const Board& board,
               LineSums& lines, std::span<Candidate> candidates);
};

/// The fastest that this processor can run.
Kernels best_kernels();

/// All that it can run, ending with the plain C++ that defines the results.
std::vector<Kernels> usable_kernels();

}  // namespace noughts::engine::lines
