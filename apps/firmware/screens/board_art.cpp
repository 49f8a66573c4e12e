#include "screens/board_art.hpp"

#include "screens/theme.hpp"

namespace noughts::firmware {
namespace {

constexpr int field_radius = 7;

void draw_backing(Scanline& canvas, Rect box, const Field& field, bool has_small_boards) {
  const auto framed = [&](Colour frame, Colour inside) {
    canvas.fill_rounded(box, field_radius, frame);
    canvas.fill_rounded(box.grown(-2), field_radius - 2, inside);
  };
  if (field.emphasis == Emphasis::refused) {
    framed(theme::warning, theme::panel);
  } else if (field.emphasis == Emphasis::target) {
    framed(theme::text, theme::raised);
  } else if (field.emphasis == Emphasis::winning && field.owner) {
    canvas.fill_rounded(box, field_radius, theme::tinted(theme::mark[*field.owner]));
  } else {
    const bool lit = has_small_boards && field.emphasis == Emphasis::offered;
    canvas.fill_rounded(box, field_radius, lit ? theme::raised : theme::panel);
  }
}

void draw_tile(Scanline& canvas, Rect box, const Tile& tile, Square square) {
  if (tile.emphasis == Emphasis::refused) {
    canvas.fill_rounded(box, 5, theme::warning);
    canvas.fill_rounded(box.grown(-2), 3, theme::panel);
  }
  if (tile.mark) {
    if (tile.emphasis == Emphasis::latest) {
      canvas.fill_rounded(box, 5, theme::tinted(theme::mark[*tile.mark]));
    }
    draw_mark(canvas, box, *tile.mark);
  } else if (tile.emphasis == Emphasis::offered) {
    draw_number(canvas, box, square.digit(), small_font, theme::quiet);
  }
}

void draw_small_board(Scanline& canvas, Square board, const Field& field) {
  const Rect box = field_box(board);
  for (const int offset : {22, 42}) {
    canvas.fill(box.part({offset, 5, 1, 54}), theme::background);
    canvas.fill(box.part({5, offset, 54, 1}), theme::background);
  }
  if (field.emphasis == Emphasis::offered) {
    draw_number(canvas, box, board.digit(), title_font, blend(theme::raised, theme::faint, 8));
  }
  for (const Square square : all_squares) {
    const Rect tile = tile_box(board, square);
    if (canvas.crosses(tile)) draw_tile(canvas, tile, field.tiles[square.index()], square);
  }
}

void draw_field(Scanline& canvas, Square square, const Field& field, bool has_small_boards) {
  const Rect box = field_box(square);
  draw_backing(canvas, box, field, has_small_boards);
  if (field.owner) {
    draw_mark(canvas, box, *field.owner);
  } else if (has_small_boards) {
    draw_small_board(canvas, square, field);
  } else if (field.emphasis == Emphasis::offered) {
    draw_number(canvas, box, square.digit(), heading_font, theme::faint);
  }
}

void draw_winning_line(Scanline& canvas, const BoardView& board) {
  std::optional<Point> first;
  Point last;
  for (const Square square : all_squares) {
    if (board.fields[square.index()].emphasis != Emphasis::winning) continue;
    last = field_box(square).centre();
    if (!first) first = last;
  }
  if (!first) return;

  // It runs on past the outer marks, nearly to the edge of the board.
  const Point course = last - *first;
  const Point overrun{course.x * 3 / 16, course.y * 3 / 16};
  canvas.trace(Line{*first - overrun, last + overrun}, fine(5));
  canvas.ink(theme::text);
}

}  // namespace

void draw_board(Scanline& canvas, const BoardView& board) {
  for (const Square square : all_squares) {
    if (canvas.crosses(field_box(square))) {
      draw_field(canvas, square, board.fields[square.index()], board.has_small_boards);
    }
  }
  draw_winning_line(canvas, board);
}

}  // namespace noughts::firmware
