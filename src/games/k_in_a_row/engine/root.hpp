#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "games/k_in_a_row/engine/search.hpp"

namespace noughts::engine::lines {

/// The moves worth a look in an arranged state, best rated first. Those that miss a win in one, or
/// lose to a threat, are rated far below the rest. Only with a counter does it see threats of more
/// than one move.
std::vector<Candidate> first_impressions(SearchState& state, Mark mover, NodeCounter* counter);

/// Whether `move` is one of those.
bool is_heedless(const Candidate& move, const Candidate& best);

/// One thread's work on the position that was asked about: it searches ever deeper, and keeps the
/// moves in order.
class Root {
 public:
  struct Line {
    Candidate move;
    Score score = 0;
  };

  /// The best `ranked` of `moves` get exact scores. Among equals, the earlier move stays ahead.
  Root(SearchState& state, Mark mover, std::span<const Candidate> moves, std::size_t ranked,
       TranspositionTable& table, NodeCounter& counter, int thread = 0);

  /// Goes on until the budget is spent, or there is no more to find.
  void deepen(const Budget& budget, const std::function<void()>& after_each_depth = {});
  /// Searches one move deeper. False if the counter stopped it.
  bool go_deeper();

  void start_again() { depth_ = 0; }

  /// Best first.
  std::vector<Line> ranked_lines() const;
  const Line& best() const { return lines_.front(); }
  /// Of the last search that was completed, in whole moves.
  int depth() const { return depth_; }
  /// Whether every legal move is proved to lose.
  bool is_lost() const;
  /// As in `Analysis`.
  bool is_stopgap() const { return is_stopgap_; }
  /// Whether a deeper search would see no more.
  bool is_at_bottom() const;

 private:
  void search_later_line(std::size_t rank, int depth);
  void score_exactly(std::size_t rank, int depth);
  bool is_settled() const;

  const Board& board_;
  Mark mover_;
  NodeCounter& counter_;
  Search search_;
  std::vector<Line> lines_;
  std::size_t ranked_;
  int top_rating_;
  /// Those that are left out lose to a threat, if there are any.
  bool has_all_moves_;
  int depth_ = 0;
  bool is_stopgap_ = false;
};

}  // namespace noughts::engine::lines
