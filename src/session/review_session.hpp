#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "coach/review.hpp"
#include "coach/walkthrough.hpp"
#include "screens/board_scene.hpp"

namespace noughts {

/// A finished game and the coach's review of it, to step through. Its host runs the `Reviewer`.
class ReviewSession {
 public:
  /// `own` is the side of whoever reviews it, if they played just one.
  explicit ReviewSession(Record record, std::optional<Mark> own = {}, std::size_t given = 0)
      : line_(std::move(record)), own_(own), given_(given) {}

  std::optional<Mark> own() const { return own_; }
  /// For the `Reviewer`.
  std::size_t given() const { return given_; }
  const coach::Walkthrough& line() const { return line_; }
  /// None until the reviewer is done.
  const std::optional<coach::Review>& review() const { return review_; }
  /// The move that led to the position on the board, if it has been reviewed.
  const coach::ReviewedMove* shown_move() const;
  BoardScene scene() const;

  /// "Classic: Ann (X) against Computer (O, hard)"
  Message subtitle() const;
  /// From 0 to 1.
  double progress() const;
  Message progress_line() const;
  /// These three are empty until there is a review.
  std::vector<Message> summary() const;
  Message headline() const;
  std::vector<Message> remarks() const;
  /// How many moves to show for the next mistake; after the last, for the first. The opponent's
  /// are passed over.
  std::optional<std::size_t> next_mistake() const;
  /// For whoever asks for a mistake after the last.
  Message no_more_mistakes() const;
  /// The ply from which to try the shown move again. It is never the opponent's.
  std::optional<std::size_t> ply_to_retry() const;

  void show(std::size_t count) { line_.show(count); }
  void note_progress(std::size_t moves_done) { moves_done_ = moves_done; }
  /// Shows the first of those mistakes.
  void take(coach::Review review);

 private:
  coach::Walkthrough line_;
  std::optional<Mark> own_;
  std::size_t given_;
  std::size_t moves_done_ = 0;
  std::optional<coach::Review> review_;
};

}  // namespace noughts
