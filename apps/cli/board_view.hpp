#pragma once

#include <optional>
#include <string>

#include "rules/position.hpp"
#include "text/language.hpp"

namespace noughts::cli {

/// How to draw a board. The last move is `[X]` and a winning mark `*X*`, so colour only repeats
/// what the characters say.
struct BoardView {
  std::optional<Cell> last_move{};
  /// A board too large for it shows the part round `focus`. With none, as on paper, a large board
  /// is cropped to its marks.
  std::optional<Size> screen{};
  std::optional<Cell> focus{};  ///< The last move by default.
  bool colour = false;
};

std::string draw_board(const Position& position, const BoardView& view, const Language& language);

}  // namespace noughts::cli
