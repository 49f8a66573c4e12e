#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/transposition_table.hpp"
#include "engine/window.hpp"
#include "games/k_in_a_row/engine/leaf_cache.hpp"
#include "games/k_in_a_row/engine/move_memory.hpp"
#include "games/k_in_a_row/engine/search_state.hpp"
#include "games/k_in_a_row/engine/tactics.hpp"

namespace noughts::engine::lines {

/// Depths are in sixteenths of a move, so that unlikely moves can be cut short by degrees.
inline constexpr int one_move = 16;

/// A win against every reply that was tried, where some were not, is no proof. It scores this much
/// less, which keeps its length and puts it between the estimates and the proofs.
inline constexpr Score doubt = 15000;
constexpr bool seems_won(Score score) { return score > surest_estimate; }
constexpr bool seems_lost(Score score) { return seems_won(-score); }

/// `first`, and the moves after it that are forced or that searches have left in `table`.
std::vector<Cell> expected_line(Board& board, Mark mover, Place first,
                                const TranspositionTable& table);

/// One thread's alpha-beta search below the root.
class Search {
 public:
  /// Each `thread` but 0 orders moves a little differently, so that they spread over the tree.
  Search(SearchState& state, TranspositionTable& table, NodeCounter& counter, int thread);

  /// The score of a move, or a bound on it that lies outside `window`. It means nothing once the
  /// counter has stopped.
  Score score_move(Place place, Mark mover, int depth, Window window);

  /// How much less deep to look at the move with `rank` others before it, rated `gap` below the
  /// best.
  static int reduction(int depth, std::size_t rank, int gap);

 private:
  struct Node;
  /// Kept from node to node, so that searching allocates nothing.
  struct Lists {
    std::vector<Candidate> candidates;
    std::vector<Place> defences;
    Place killer = nowhere;
  };
  static constexpr int deepest_ply = 120;

  int ply() const { return static_cast<int>(board_.path().size()); }
  Score visit(Mark mover, int depth, Window window);
  Score glance(Mark mover, Window window);
  Score expand(Mark mover, int depth, Window window);
  std::optional<Score> foregone(Node& node, bool is_new);
  std::optional<Score> holds_after_a_pass(const Node& node);
  void list_moves(Node& node);
  bool offers_move(Node& node, std::size_t rank);
  Score try_moves(Node& node);
  Score try_later_move(const Node& node, Place place, int cut);
  void reward(const Node& node, std::size_t rank);

  SearchState& state_;
  Board& board_;
  TranspositionTable& table_;
  NodeCounter& counter_;
  Tactics tactics_;
  std::array<Lists, deepest_ply> lists_;
  LeafCache leaves_;
  PerMark<MoveMemory> memories_{};
  int passed_at_ = 0;  ///< The ply of the latest pass on the path, or 0.
};

}  // namespace noughts::engine::lines
