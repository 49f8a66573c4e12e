#pragma once

#include "board/cell.hpp"
#include "board/mark.hpp"
#include "paint/text.hpp"
#include "parts/key.hpp"

/// What several screens draw.
namespace noughts::firmware {

/// Where `square` lies in a 3x3 grid that starts with `first`.
constexpr Rect place_of(Square square, Rect first, int gap) {
  return first.repeated((square.digit() - 1) % 3, (square.digit() - 1) / 3, gap);
}

/// In the mark's own colour, with a margin inside the square `box`.
void draw_mark(Scanline& canvas, Rect box, Mark mark);

void draw_number(Scanline& canvas, Rect box, int number, const Font& font, Colour colour);

/// The key with that digit.
void draw_keycap(Scanline& canvas, Rect box, int digit);

/// A little keypad that points out `key`, whose cap may say anything. It is 19 pixels square.
void draw_key_map(Scanline& canvas, int left, int top, Key key);

}  // namespace noughts::firmware
