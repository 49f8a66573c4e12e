#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "coach/study.hpp"
#include "engine/analysis.hpp"
#include "engine/transposition_table.hpp"
#include "screens/board_scene.hpp"

namespace noughts {

/// A board on which both sides' moves can be tried, while the engine ranks the best few. Its host
/// does the ranking, and drops one that was begun before the last change.
class AnalysisSession {
 public:
  const coach::Study& study() const { return study_; }
  const Position& position() const { return study_.position(); }
  BoardScene scene() const;
  Message status() const;
  bool takes_moves() const { return position().outcome() == Outcome::open; }
  const std::vector<engine::RankedMove>& best() const { return best_; }

  /// For how long to `rank_moves` next, if a longer look could still change anything.
  std::optional<std::chrono::milliseconds> next_look() const;
  void take(std::vector<engine::RankedMove> best);

  void open(coach::Study study);
  void show(std::size_t count);
  /// These two change nothing if they fail. `read` takes a position or a whole record.
  Result<> play(Cell cell);
  Result<> read(std::string_view text);

 private:
  void forget_ranking();

  coach::Study study_{{.rules = gomoku}};
  std::vector<engine::RankedMove> best_;
  int looks_ = 0;
};

std::vector<engine::RankedMove> rank_moves(const Position& position, std::chrono::milliseconds time,
                                           engine::TranspositionTable& table,
                                           StopToken cancel = {});

}  // namespace noughts
