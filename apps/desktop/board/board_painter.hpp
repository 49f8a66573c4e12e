#pragma once

#include <optional>

#include "desktop/board/board_style.hpp"
#include "desktop/board/camera.hpp"
#include "screens/board_scene.hpp"

class QPainter;

namespace noughts::desktop {

/// Where the player is on the board.
struct Attention {
  std::optional<Cell> considered{};  ///< Under the mouse or the keyboard's cursor.
  std::optional<Cell> cursor{};
};

/// The room that coordinates take to the left of and below a board.
QMarginsF coordinate_margins(const BoardScene& scene, const BoardStyle& style);

/// Draws the visible cells only, so its cost follows the window and not the board.
void paint_board(QPainter& painter, const BoardScene& scene, Attention attention,
                 const Camera& camera, const BoardStyle& style);

}  // namespace noughts::desktop
