#pragma once

#include <optional>
#include <vector>

#include "games/analysis.hpp"

namespace noughts::coach {

/// Counts the moves of a forced win exactly, in a game that has puzzles. "A win in N" is N moves of
/// the winner's own. Each question is answered with no once the limits have been met.
class ForcedWin {
 public:
  explicit ForcedWin(engine::Limits limits = {}) : limits_(std::move(limits)) {}

  /// Whether the side to move has a win in `moves`, or a quicker one.
  bool exists(const Position& position, int moves);
  /// Whether the legal move `cell` begins such a win.
  bool begins_with(const Position& position, Cell cell, int moves);
  std::optional<Cell> first_move(const Position& position, int moves);
  /// For the side to move, which loses in `moves`: a reply that does not lose sooner.
  Cell toughest_reply(const Position& position, int moves);

  bool has_met_limits() const { return has_met_limits_; }

 private:
  bool wins(const Position& position, Mark attacker, int moves);

  engine::Limits limits_;
  engine::TranspositionTable table_;
  bool has_met_limits_ = false;
};

/// All the legal moves, those that the engine likes first. The order is always the same.
std::vector<Cell> likeliest_first(const Position& position);

}  // namespace noughts::coach
