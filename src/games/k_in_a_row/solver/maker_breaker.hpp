#pragma once

#include <optional>

#include "engine/budget.hpp"
#include "games/k_in_a_row/solver/proof_table.hpp"

namespace noughts::engine::proof {

/// Solves a simpler game, in which the blocker has no goals of its own. An attacker who cannot win
/// this cannot win the real one. Verdicts mean nothing once the counter has stopped.
class MakerBreaker {
 public:
  MakerBreaker(ProofTable& proofs, NodeCounter& counter) : proofs_(proofs), counter_(counter) {}

  /// With the attacker to move. It may drop some of `goals`.
  Verdict attack(Goals& goals);
  /// With the blocker to move.
  Verdict block(const Goals& goals);

 private:
  /// What is known without a search, with the attacker to move.
  struct Glance {
    std::optional<Verdict> verdict{};
    Cells private_pairs = 0;
    int goals_unpaired = 0;
  };

  Glance glance(Goals& goals);
  Verdict try_attacks(const Goals& goals);
  Verdict try_blocks(const Goals& goals);
  Verdict after_block(const Goals& goals, std::size_t cell);

  ProofTable& proofs_;
  NodeCounter& counter_;
};

}  // namespace noughts::engine::proof
