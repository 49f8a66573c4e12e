#include "engine/proof/solver.hpp"

#include <algorithm>
#include <mutex>

#include "engine/lines/root.hpp"
#include "engine/proof/duel.hpp"

namespace noughts::engine::proof {
namespace {

/// Touching a large table for the first time would cost a small proof more than its search.
constexpr std::size_t small_ledger = std::size_t{4} << 20U;
constexpr std::size_t large_ledger = std::size_t{256} << 20U;
constexpr std::uint64_t first_turn = 512;
/// The duel's nodes in a turn, for each of the search's.
constexpr std::uint64_t duels_share = 64;
constexpr std::uint64_t longest_turn = std::uint64_t{1} << 40U;
constexpr std::uint64_t longest_turn_in_small_ledger = 4096;

struct Ruling {
  Proof::Result result;
  Cell best;
};

/// The playing search, trying every cell, as a source of proofs.
class Searcher {
 public:
  Searcher(const lines::Layout& layout, Memory& memory, Meter& meter, int thread)
      : scene_(layout.rules) {
    if (!scene_.arrange(layout, lines::Scope::everywhere, meter)) return;
    const auto moves = first_impressions(scene_, layout.mover, &meter);
    root_.emplace(scene_, layout.mover, moves, 1, memory, meter, thread);
  }

  /// Until the meter stops, or it can go no deeper.
  std::optional<Ruling> go_on() {
    while (root_ && !root_->is_at_bottom() && root_->go_deeper()) {
      const auto& [move, score] = root_->best();
      if (is_win(score)) return Ruling{Proof::Result::win, scene_.board.cell_of(move.place)};
      if (root_->is_lost()) return Ruling{Proof::Result::loss, scene_.board.cell_of(move.place)};
    }
    return std::nullopt;
  }

  bool is_spent() const { return !root_ || root_->is_at_bottom(); }

 private:
  lines::Scene scene_;
  std::optional<lines::Root> root_;
};

class Team {
 public:
  Team(const Grid<HeapCells>& grid, Mark mover, const Limits& limits, Memory& memory)
      : budget_(lines::with_affordable_threads(limits, grid.rules().size)),
        memory_(memory),
        layout_(lines::layout_of(grid, mover)),
        puzzle_(puzzle_of(grid)) {}

  Solution solve() {
    budget_.share([&](int thread) {
      Meter meter(budget_);
      const auto ruling = work(meter, thread);
      const std::scoped_lock lock(mutex_);
      solution_.nodes += meter.nodes();
      if (!ruling) return;
      solution_.best = ruling->best;
      solution_.outcome = Outcome::draw;
      if (ruling->result == Proof::Result::win) solution_.outcome = win_for(layout_.mover);
      if (ruling->result == Proof::Result::loss) solution_.outcome = win_for(other(layout_.mover));
    });
    return solution_;
  }

 private:
  std::optional<Ruling> work(Meter& meter, int thread) {
    Searcher searcher(layout_, memory_, meter, thread);
    for (std::uint64_t turn = first_turn; !budget_.is_closed();
         turn = std::min(4 * turn, longest_turn)) {
      meter.grant(turn);
      if (const auto ruling = searcher.go_on()) return ruling;
      if (!puzzle_ && searcher.is_spent()) break;
      if (!puzzle_) continue;
      meter.grant(turn * duels_share);
      Ledger& ledger = turn <= longest_turn_in_small_ledger ? small_ledger_ : large_ledger_;
      if (const auto answer = Duel(*puzzle_, layout_.mover, ledger, meter, thread).solve()) {
        return Ruling{answer->result, puzzle_->cells[answer->cell]};
      }
    }
    return std::nullopt;
  }

  Budget budget_;
  Memory& memory_;
  lines::Layout layout_;
  std::optional<Puzzle> puzzle_;
  Ledger small_ledger_{small_ledger};
  Ledger large_ledger_{large_ledger};
  std::mutex mutex_;
  Solution solution_;
};

}  // namespace

std::optional<ProvedMoves> prove_moves(const Grid<HeapCells>& grid, Mark mover,
                                       const Limits& limits) {
  Budget budget(limits);
  const auto puzzle = puzzle_of(grid);
  if (!puzzle) return std::nullopt;
  Meter meter(budget);
  Ledger ledger(small_ledger);
  Duel duel(*puzzle, mover, ledger, meter);
  const auto answer = duel.solve();
  if (!answer) return std::nullopt;
  ProvedMoves proved{answer->result, puzzle->cells[answer->cell]};
  proved.results[proved.best] = proved.result;
  const Size size = grid.rules().size;
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cell_at(index);
    if (grid.content(cell) != Content::empty) continue;
    const auto found = std::ranges::find(puzzle->cells, cell);
    // A cell on no line is as good as a pass.
    const Cells taken = found == puzzle->cells.end()
                            ? 0
                            : only(static_cast<std::size_t>(found - puzzle->cells.begin()));
    const auto result =
        proved.result == Proof::Result::loss ? proved.result : duel.result_of(taken);
    if (!result) break;
    proved.results[cell] = *result;
  }
  proved.nodes = meter.nodes();
  return proved;
}

Solution solve(const Grid<HeapCells>& grid, Mark mover, const Limits& limits, Memory& memory) {
  if (const auto cell = draw_by_scarcity(grid, mover)) return {Outcome::draw, cell};
  return Team(grid, mover, limits, memory).solve();
}

}  // namespace noughts::engine::proof
