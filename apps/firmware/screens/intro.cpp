#include "screens/intro.hpp"

#include <array>

#include "parts/keypad.hpp"
#include "parts/log.hpp"
#include "screens/repaint.hpp"
#include "screens/theme.hpp"
#include "screens/widgets.hpp"

namespace noughts::firmware {
namespace {

constexpr std::string_view invitation = "Press any key";

void draw_emblem(Scanline& canvas) {
  constexpr Rect first{88, 34, 44, 44};
  for (int column = 0; const Mark mark : std::array{Mark::o, Mark::x, Mark::o}) {
    const Rect tile = first.repeated(column++, 0, 6);
    canvas.fill_rounded(tile, 8, theme::panel);
    draw_mark(canvas, tile, mark);
  }
}

void draw_intro(Scanline& canvas) {
  draw_emblem(canvas);
  draw_text(canvas, {0, 94, 320, 48}, "Noughts", title_font, theme::text);
  draw_text(canvas, {0, 152, 320, 16}, "and crosses, classic and Ultimate", small_font,
            theme::quiet);

  constexpr Rect button{88, 188, 144, 30};
  canvas.fill_rounded(button, 15, theme::mark.o);
  draw_text(canvas, button, invitation, body_font, theme::background);
}

}  // namespace

void run_intro() {
  show_screen(draw_intro);
  log(invitation);
  wait_for_key();
}

}  // namespace noughts::firmware
