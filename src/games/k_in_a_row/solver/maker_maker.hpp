#pragma once

#include <optional>
#include <vector>

#include "games/k_in_a_row/solver/hypergraph.hpp"
#include "games/k_in_a_row/solver/maker_breaker.hpp"

namespace noughts::engine::proof {

/// How a hypergraph ends for the side to move, and a move that keeps it so.
struct Answer {
  Proof::Result result = Proof::Result::draw;
  std::size_t cell = 0;
};

/// Solves the real game, in which a defender's own threats count. Wherever a `MakerBreaker` holds,
/// it looks no further. Each function gives none if the counter stops; asked again, it goes on
/// quickly from what is in the proofs.
class MakerMaker {
 public:
  /// Each `thread` begins with a different move.
  MakerMaker(const Hypergraph& hypergraph, Mark mover, ProofTable& proofs, NodeCounter& counter,
             int thread = 0);

  std::optional<Answer> solve();
  /// For the side that makes the move, which is one cell, or none to pass.
  std::optional<Proof::Result> result_of(Cells move);

 private:
  using Stones = PerMark<Cells>;
  struct View;

  bool wins_after(Mark attacker, Stones stones, Mark mover, Cells move);
  bool wins(Mark attacker, const Stones& stones, Mark mover);
  bool try_moves(Mark attacker, const Stones& stones, Mark mover, View& view);

  const Hypergraph& hypergraph_;
  Mark mover_;
  ProofTable& proofs_;
  NodeCounter& counter_;
  MakerBreaker maker_breaker_;
  /// One of each set of symmetrical cells, the likeliest first.
  std::vector<std::size_t> first_moves_;
};

}  // namespace noughts::engine::proof
