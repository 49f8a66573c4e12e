#pragma once

#include <optional>

#include "app/faces.hpp"
#include "app/game/questions.hpp"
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
  Cast cast() const override;
  void poll() override;
  bool is_covered() const override { return review_.has_value(); }
  void uncover() override { review_.reset(); }

 protected:
  virtual Session& session() const = 0;
  /// Adds what is particular to this kind of game.
  virtual void adorn(BoardLayout& layout, const GameScreen& screen) = 0;
  /// After a change in the session.
  virtual void note_change() {}
  /// For an act that leads away from the game. It may ask first.
  virtual Act leaving(const GameScreen& /*screen*/, Act act) { return act; }
  /// Whose card is the near one.
  virtual Mark near_side() const = 0;

  /// Adds the points and stars, and perhaps more `details` and `buttons`.
  virtual Node with_rewards(const Node& ending, List& /*details*/, List& /*buttons*/) {
    return ending;
  }

  int edition() const { return edition_; }
  void act(Action action);
  Command command_for(const Button& offered);
  /// When `session` gives another.
  void start_afresh();

 private:
  void follow(const Result<>& outcome);
  void look_at(std::size_t count);
  void add_news(BoardLayout& layout, const GameScreen& screen) const;
  void add_panel(BoardLayout& layout, const GameScreen& screen);
  Node card_of(const GameScreen& screen, Mark mark) const;
  Node ending_of(const GameScreen& screen, const ResultCard& result);
  void make_sound(const Changes& changes, const GameScreen& screen);

  Likenesses likenesses_;
  int closed_boards_ = 0;
  bool is_called_ = false;  ///< To move, online.
  NewsFeed news_;
  Questions questions_;
  Message warning_;
  /// Set while an earlier position is shown.
  std::optional<coach::Walkthrough> past_;
  std::optional<ReviewPanel> review_;
  int edition_ = 0;
};

}  // namespace noughts::app
