#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <vector>

#include "coach/outlook.hpp"
#include "coach/study.hpp"
#include "screens/board_scene.hpp"

namespace noughts {

/// How a game stands for X after each number of moves, from none, where that is known.
using Course = std::vector<std::optional<engine::Value>>;

/// What the engine has made of a study, and where it should look next. Its host does the ranking,
/// and drops one that was begun before the position changed.
class AnalysisSession {
 public:
  static constexpr std::size_t ranked_moves = 4;

  struct Look {
    NodeId node;
    Record line;  ///< What leads there.
    std::chrono::milliseconds time;
    std::size_t moves;  ///< How many to rank.
  };

  /// The study must outlive it.
  explicit AnalysisSession(const coach::Study& study) : study_(&study) {}

  BoardScene scene() const;
  Message status() const;
  const coach::Outlook& outlook() const { return outlook_; }
  /// Along the study's line.
  Course course() const;
  /// For X. Until the engine has spoken, it is what was last known before this position.
  engine::Value balance() const;

  /// After any change to the study. Returns whether it shows another position.
  bool follow();
  /// Otherwise the engine rests after a few seconds.
  bool thinks_on() const { return thinks_on_; }
  void set_thinks_on(bool is_wanted) { thinks_on_ = is_wanted; }
  std::optional<Look> next_look();
  void take(const Look& look, coach::Outlook outlook);

 private:
  /// Whether another look could still change what it says of the shown position.
  bool is_unsettled() const;
  std::optional<Look> look_at_the_course();

  const coach::Study* study_;
  NodeId node_ = GameTree::none;
  int edition_ = 0;
  coach::Outlook outlook_;
  std::map<NodeId, engine::Value> values_;
  int looks_ = 0;
  bool thinks_on_ = false;
};

}  // namespace noughts
