#pragma once

#include "screens/game_view.hpp"
#include "screens/widgets.hpp"

namespace noughts::firmware {

constexpr Rect field_box(Square field) { return place_of(field, {60, 36, 64, 64}, 4); }

constexpr Rect tile_box(Square field, Square tile) {
  return place_of(tile, field_box(field).part({2, 2, 20, 20}), 0);
}

void draw_board(Scanline& canvas, const BoardView& board);

/// Calls `visit` with the areas in which two boards may look different.
void for_each_change(const BoardView& before, const BoardView& after, const auto& visit) {
  // The winning line also crosses the gaps between its fields.
  constexpr int line_overhang = 4;

  for (const Square field : all_squares) {
    const Field& was = before.fields[field.index()];
    const Field& is = after.fields[field.index()];
    if (was.owner != is.owner || was.emphasis != is.emphasis) {
      const bool has_line = was.emphasis == Emphasis::winning || is.emphasis == Emphasis::winning;
      visit(field_box(field).grown(has_line ? line_overhang : 0));
      continue;
    }
    for (const Square tile : all_squares) {
      if (was.tiles[tile.index()] != is.tiles[tile.index()]) visit(tile_box(field, tile));
    }
  }
}

}  // namespace noughts::firmware
