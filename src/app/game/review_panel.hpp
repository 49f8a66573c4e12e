#pragma once

#include "app/board_layout.hpp"
#include "session/review_session.hpp"

namespace noughts::app {

/// The review of a finished game, which takes over the screen that shows the game.
class ReviewPanel {
 public:
  /// `close` gives the screen back.
  ReviewPanel(Host& host, const SavedGame& saved, Mark lead, Act close);

  BoardScene scene() const { return session_.scene(); }
  void fill(BoardLayout& layout, int edition);

 private:
  void begin();
  void show(std::size_t count);
  void speak();
  Node graph();

  Host* host_;
  ReviewSession session_;
  Act close_;
  Message failure_;
  Errand reviewing_;
};

}  // namespace noughts::app
