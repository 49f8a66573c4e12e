#pragma once

#include <optional>
#include <vector>

#include "engine/proof/puzzle.hpp"
#include "engine/proof/siege.hpp"

namespace noughts::engine::proof {

/// How a puzzle ends for the side to move, and a move that keeps it so.
struct Answer {
  Proof::Result result = Proof::Result::draw;
  std::size_t cell = 0;
};

/// Solves the real game, in which a defender's own threats count. Wherever a `Siege` holds, it
/// looks no further. Each function gives none if the meter stops; asked again, it goes on quickly
/// from what is in the ledger.
class Duel {
 public:
  /// Each `thread` begins with a different move.
  Duel(const Puzzle& puzzle, Mark mover, Ledger& ledger, Meter& meter, int thread = 0);

  std::optional<Answer> solve();
  /// For the side that makes the move, which is one cell, or none to pass.
  std::optional<Proof::Result> result_of(Cells move);

 private:
  using Stones = PerMark<Cells>;
  struct View;

  bool wins_after(Mark attacker, Stones stones, Mark mover, Cells move);
  bool wins(Mark attacker, const Stones& stones, Mark mover);
  bool try_moves(Mark attacker, const Stones& stones, Mark mover, View& view);

  const Puzzle& puzzle_;
  Mark mover_;
  Ledger& ledger_;
  Meter& meter_;
  Siege siege_;
  /// One of each set of symmetrical cells, the likeliest first.
  std::vector<std::size_t> first_moves_;
};

}  // namespace noughts::engine::proof
