#pragma once

#include <optional>
#include <string>

#include "cli/console/console.hpp"
#include "screens/board_scene.hpp"

namespace noughts::cli {

/// How to draw a board. The last move is `[X]`, a winning mark `*X*` and an advised move `(+)`, so
/// colour only repeats what the characters say.
struct BoardView {
  /// A board too large for it shows the part round `focus`. With none, as on paper, a large board
  /// is cropped to its marks.
  std::optional<Size> screen{};
  std::optional<Cell> focus{};  ///< By default the advised move, or else the last.
  bool colour = false;
};

/// With a blank line above and below.
std::string draw_board(const BoardScene& scene, const BoardView& view, const Language& language);
/// As much of it as fits the screen.
void show_board(const Console& console, const BoardScene& scene, std::optional<Cell> focus = {});

}  // namespace noughts::cli
