#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/blocks.hpp"
#include "coach/review.hpp"
#include "coach/study.hpp"
#include "screens/board_scene.hpp"

namespace noughts::app {

/// A button of a board's screen.
struct Command {
  std::string key;
  Message label;
  Act act;  ///< None while it is disabled.
  const char* style = nullptr;
};

/// A screen that is mostly a board, and never scrolls.
struct BoardLayout {
  Node back;
  Message title{};
  Message subtitle{};
  Message status{};
  std::optional<Mark> turn{};  ///< Whose piece goes with the status.
  Mark lead = Mark::x;
  Node board{};
  List players{};  ///< The far one, then the near one.
  List notes{};    ///< What has just happened, and what awaits an answer.
  List side{};     ///< The moves, and whatever else is to step through.
  std::vector<Command> commands{};
  /// Behind one more button.
  std::vector<Command> more{};

  Node finish(Host& host) const;
};

/// `moves` are those on the board. The board is drawn afresh when its `edition` changes. Without
/// `play`, it is only to look at.
Node board_of(const BoardScene& scene, std::span<const Move> moves, int edition,
              const std::function<void(Cell)>& play, bool takes_moves);
std::span<const Move> shown_moves(const coach::Study& line);

/// A list of the moves and the buttons that step through them, with a review's marks if any.
List move_list(std::span<const Move> moves, std::size_t shown,
               const std::function<void(std::size_t)>& show, const coach::Review* review = nullptr);
/// Opens the rules of that game.
Command rules_command(Host& host, const Ruleset& rules);

}  // namespace noughts::app
