#include "paint/text.hpp"

#include "paint/glyphs.hpp"

namespace noughts::firmware {
namespace {

/// The whole pixels that so many steps of the grid cover, the pen's thickness included.
constexpr int extent(int steps, const Font& font) {
  return ((steps * font.unit) + font.weight + (fine_per_pixel / 2)) / fine_per_pixel;
}

QuarterCircle turn(Point from, Point to, Pen pen) {
  const bool falls_to_the_right = (to.x > from.x) == (to.y > from.y);
  const bool starts_level = falls_to_the_right == (pen == Pen::clockwise);
  return {from, to, starts_level ? Point{from.x, to.y} : Point{to.x, from.y}};
}

void trace_glyph(Scanline& canvas, Rect box, const Glyph& glyph, const Font& font) {
  // The outer edges of the left and top strokes fall between pixels, which keeps them sharp.
  const Point origin{fine(box.left) + (font.weight / 2), fine(box.top) + (font.weight / 2)};
  Point from;
  for (std::size_t index = 0; index < glyph.points(); ++index) {
    const auto [x, y] = glyph.point(index);
    const Point to = origin + Point{x * font.unit, y * font.unit};
    const Pen pen = glyph.pen_to(index);
    if (pen == Pen::straight) {
      canvas.trace(Line{from, to}, font.weight);
    } else if (pen != Pen::lifted) {
      canvas.trace(turn(from, to, pen), font.weight);
    }
    from = to;
  }
}

int left_edge(Rect box, int width, Align align) {
  if (align == Align::left) return box.left;
  return align == Align::right ? box.right() - width : box.left + ((box.width - width) / 2);
}

}  // namespace

int width_of(std::string_view text, const Font& font) {
  int width = 0;
  for (const char character : text) width += extent(glyph_of(character).width, font) + font.spacing;
  return text.empty() ? 0 : width - font.spacing;
}

void draw_text(Scanline& canvas, Rect box, std::string_view text, const Font& font, Colour colour,
               Align align) {
  Rect place{box.left, box.top + ((box.height - extent(Glyph::baseline, font)) / 2), box.width,
             extent(Glyph::lowest, font) + 1};
  if (!canvas.crosses(place)) return;

  place.left = left_edge(box, width_of(text, font), align);
  for (const char character : text) {
    const Glyph& glyph = glyph_of(character);
    place.width = extent(glyph.width, font) + font.spacing;
    if (canvas.crosses(place)) trace_glyph(canvas, place, glyph, font);
    place.left = place.right();
  }
  canvas.ink(colour);
}

}  // namespace noughts::firmware
