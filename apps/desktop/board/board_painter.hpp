#pragma once

#include <optional>
#include <vector>

#include "desktop/board/board_style.hpp"
#include "desktop/board/camera.hpp"
#include "desktop/board/pointer.hpp"
#include "rules/position.hpp"

class QPainter;

namespace noughts::desktop {

struct BoardScene {
  const Position* position = nullptr;
  std::optional<Move> last_move{};
  std::optional<Cell> considered{};  ///< Under the mouse or the keyboard's cursor.
  std::optional<Cell> cursor{};
  std::optional<Cell> pending{};  ///< Played by the side to move, and not yet in `position`.
  std::vector<Pointer> pointers{};
};

/// The room that coordinates take to the left of and below a board.
QMarginsF coordinate_margins(Size board, const BoardStyle& style);

/// Draws the visible cells only, so its cost follows the window and not the board.
void paint_board(QPainter& painter, const BoardScene& scene, const Camera& camera,
                 const BoardStyle& style);

}  // namespace noughts::desktop
