#pragma once

#include <optional>

#include "app/game/review_panel.hpp"
#include "app/screen.hpp"
#include "session/news_feed.hpp"
#include "session/session.hpp"

namespace noughts::app {

/// A game in progress, here or online: its board, players and buttons, a look back at its earlier
/// positions, and its review.
class MatchScreen : public Screen {
 public:
  using Screen::Screen;

  Node view() override;
  std::optional<BoardScene> scene() const override;
  void poll() override;

 protected:
  virtual Session& session() const = 0;
  /// Adds what is particular to this kind of game.
  virtual void adorn(BoardLayout& layout, const GameScreen& screen) = 0;
  /// After a change in the session.
  virtual void note_change() {}
  /// Whose card is the near one.
  virtual Mark near_side() const = 0;

  void act(Action action);
  Command command_for(const Button& offered);
  /// When `session` gives another.
  void start_afresh();

 private:
  void follow(const Result<>& outcome);
  void look_at(std::size_t count);
  void add_panel(BoardLayout& layout, const GameScreen& screen);

  NewsFeed news_;
  Message warning_;
  /// Set while an earlier position is shown.
  std::optional<coach::Study> past_;
  std::optional<ReviewPanel> review_;
  int edition_ = 0;
};

}  // namespace noughts::app
