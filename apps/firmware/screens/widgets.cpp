#include "screens/widgets.hpp"

#include "paint/decimal.hpp"
#include "screens/theme.hpp"

namespace noughts::firmware {

void draw_mark(Scanline& canvas, Rect box, Mark mark) {
  if (!canvas.crosses(box)) return;
  const Point centre = box.centre();
  const int size = fine(box.width);
  const int weight = size / 8;
  if (mark == Mark::o) {
    canvas.trace(Circle{centre, size * 9 / 32}, weight);
  } else {
    // A cross as wide as the ring would look larger.
    const int arm = size / 4;
    canvas.trace(Line{centre - Point{arm, arm}, centre + Point{arm, arm}}, weight);
    canvas.trace(Line{centre - Point{arm, -arm}, centre + Point{arm, -arm}}, weight);
  }
  canvas.ink(theme::mark[mark]);
}

void draw_number(Scanline& canvas, Rect box, int number, const Font& font, Colour colour) {
  if (!canvas.crosses(box)) return;
  draw_text(canvas, box, Decimal(static_cast<std::uint32_t>(number)), font, colour);
}

void draw_keycap(Scanline& canvas, Rect box, int digit) {
  canvas.fill_rounded(box, 5, theme::text);
  draw_number(canvas, box, digit, body_font, theme::background);
}

void draw_key_map(Scanline& canvas, int left, int top, Key key) {
  if (!canvas.crosses({left, top, 19, 19})) return;
  const Rect first{left, top, 4, 4};
  for (Key each; each.code < Key::count; ++each.code) {
    canvas.fill(first.repeated(each.column(), each.row(), 1),
                each == key ? theme::text : theme::raised);
  }
}

}  // namespace noughts::firmware
