#pragma once

#include <cstddef>
#include <tuple>
#include <vector>

#include "games/ultimate/engine/search.hpp"

namespace noughts::engine::ultimate {

/// One thread's work on the position that was asked about: it searches ever deeper, and keeps the
/// steps in order.
class Root {
 public:
  struct Line {
    Step step{};
    int rating = 0;
    Score score = 0;
  };

  /// `board` must be in play. The best `ranked` steps get exact scores.
  Root(const Board& board, std::size_t ranked, Evaluator& evaluator, TranspositionTable& table,
       Budget& budget, int thread = 0);

  /// Goes on until the budget is spent, or there is no more to find.
  void deepen();

  /// Stops after the first whole search that reaches `nodes`, or proves a win or a loss.
  void glance(std::uint64_t nodes);

  /// Goes on until the budget is spent, or the best line is proved won, drawn or lost.
  void prove();

  const Line& best() const { return lines_.front(); }
  /// Greater for the root whose findings are worth more.
  std::tuple<bool, bool, int> progress() const {
    return {is_exhausted_, is_decisive(best().score), depth_};
  }
  std::uint64_t nodes() const { return search_.nodes(); }
  /// Without the count of nodes.
  Analysis analysis() const;

 private:
  bool go_deeper();
  void exhaust();
  void search_all(int depth);
  void search_later_line(std::size_t place, int depth);
  Score exact_score(Step step, int depth, Score guess);
  void promote(std::size_t place);
  bool is_settled() const;

  Board board_;
  const Budget& budget_;
  Search search_;
  std::vector<Line> lines_;
  std::size_t ranked_;
  int top_rating_;
  int depth_ = 0;  ///< Of the last search that was completed, in whole moves.
  bool is_exhausted_ = false;
  bool is_stopgap_ = false;
};

}  // namespace noughts::engine::ultimate
