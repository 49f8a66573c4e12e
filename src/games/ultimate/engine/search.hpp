#pragma once

#include <array>
#include <cstdint>

#include "engine/budget.hpp"
#include "engine/transposition_table.hpp"
#include "engine/window.hpp"
#include "games/ultimate/engine/evaluator.hpp"

namespace noughts::engine::ultimate {

/// Depths are in sixteenths of a move, so that unlikely moves can be cut short by degrees.
inline constexpr int one_move = 16;
/// The depth of a search that leaves nothing out, and ends only with the game.
inline constexpr int exhaustive = 30000;

/// The legal steps of a position, handed out best first.
class StepList {
 public:
  struct Entry {
    Step step;
    int rating;
  };

  void add(Step step, int rating) {
    // One number, so that finding the best takes no branch.
    codes_[size_++] = (rating * 256) + (step.board * 16) + step.cell;
  }
  std::size_t size() const { return size_; }

  /// Call with 0, 1, 2 and so on.
  Entry take(std::size_t index) {
    int best = codes_[index];
    for (std::size_t other = index + 1; other < size_; ++other) {
      const int code = codes_[other];
      codes_[other] = std::min(best, code);
      best = std::max(best, code);
    }
    codes_[index] = best;
    return taken(index);
  }
  Entry taken(std::size_t index) const {
    const auto bits = static_cast<unsigned>(codes_[index]);
    return {Step::at((bits >> 4U) & 15U, bits & 15U), codes_[index] >> 8};
  }

 private:
  std::array<int, most_steps> codes_;
  std::size_t size_ = 0;
};

/// One thread's alpha-beta search below the root.
class Search {
 public:
  /// Each `thread` but 0 orders moves a little differently, so that they spread over the tree.
  Search(Evaluator& evaluator, TranspositionTable& table, Budget& budget, int thread);

  /// The score of `step` at the root `board`, or a bound on it that lies outside `window`. It means
  /// nothing once `is_stopped`.
  Score score_step(const Board& board, Step step, int depth, Window window) {
    return -visit(board.after(step), shallower(depth, one_move), -window, 1);
  }

  /// How much less deep to look at the step in `place` of a list, rated `gap` below the best.
  static int reduction(int depth, std::size_t place, int gap);

  /// Until this is called, the search takes no notice of its budget.
  void allow_stopping() { may_stop_ = true; }
  bool is_stopped() const { return is_stopped_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Node;

  static constexpr int shallower(int depth, int by) {
    return depth == exhaustive ? depth : depth - by;
  }

  Score visit(const Board& board, int depth, Window window, int ply);
  Score weigh_chances(const Board& board, int depth, Window window, int ply);
  Score expand(const Board& board, int depth, Window window, int ply);
  Score try_steps(Node& node);
  Score try_later_step(const Node& node, const Board& next, int cut);
  void reward(const Node& node, std::size_t place);
  int& history(int ply, Step step) { return history_[ply % 2 == 0 ? 0 : 1][step.board][step.cell]; }

  Evaluator& evaluator_;
  TranspositionTable& table_;
  Budget& budget_;
  /// How well each step has done lately, for each side. It corrects the network's ratings.
  std::array<std::array<std::array<int, 9>, 9>, 2> history_{};
  std::uint64_t nodes_ = 0;
  bool may_stop_ = false;
  bool is_stopped_ = false;
};

}  // namespace noughts::engine::ultimate
