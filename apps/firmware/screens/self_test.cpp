#include "screens/self_test.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "parts/keypad.hpp"
#include "parts/log.hpp"
#include "screens/repaint.hpp"
#include "screens/theme.hpp"
#include "screens/widgets.hpp"

namespace noughts::firmware {
namespace {

struct Bar {
  std::string_view name;
  Colour colour;
};

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xFFFFFF);

/// Each is named, so that swapped channels show.
constexpr std::array<Bar, 5> bars{{
    {"Red", rgb(0xFF0000)},
    {"Green", rgb(0x00FF00)},
    {"Blue", rgb(0x0000FF)},
    {"White", white},
    {"Black", black},
}};

constexpr Rect code_box{184, 136, 128, 52};

constexpr Rect box_of(Key key) { return Rect{8, 106, 38, 28}.repeated(key.column(), key.row(), 4); }

struct Presses {
  std::array<bool, Key::count> seen{};
  std::optional<Key> latest;
};

void draw_bars(Scanline& canvas) {
  for (int column = 0; const Bar& bar : bars) {
    const Rect box = Rect{0, 0, 64, 60}.repeated(column++, 0, 0);
    canvas.fill(box, bar.colour);
    draw_text(canvas, box.part({0, box.height, box.width, 20}), bar.name, small_font, theme::text);
  }
  // A stuck bit in a channel breaks the even rise of these greys.
  for (int step = 0; step < opaque; ++step) {
    canvas.fill(Rect{0, 82, 20, 16}.repeated(step, 0, 0), blend(black, white, step + 1));
  }
}

void draw_keys(Scanline& canvas, const Presses& presses) {
  for (Key key; key.code < Key::count; ++key.code) {
    const Rect box = box_of(key);
    if (!canvas.crosses(box)) continue;
    const bool seen = presses.seen[key.code];
    canvas.fill_rounded(box, 5, seen ? theme::mark.o : theme::panel);
    draw_number(canvas, box, key.code, body_font, seen ? theme::background : theme::quiet);
  }
}

void draw_self_test(Scanline& canvas, const Presses& presses) {
  draw_bars(canvas);
  draw_keys(canvas, presses);
  draw_text(canvas, {184, 106, 128, 28}, "Key code", body_font, theme::text);
  if (presses.latest) {
    draw_number(canvas, code_box, presses.latest->code, title_font, theme::mark.o);
  } else {
    draw_text(canvas, code_box, "Press each key", small_font, theme::quiet);
  }
  draw_key_map(canvas, 194, 208, menu_key);
  draw_text(canvas, {220, 208, 96, 19}, "twice: Menu", small_font, theme::quiet, Align::left);
}

}  // namespace

void run_self_test() {
  Presses presses;
  const auto draw = [&](Scanline& canvas) { draw_self_test(canvas, presses); };
  show_screen(draw);
  log("Self-test");
  for (;;) {
    const Key key = wait_for_key();
    if (key == presses.latest) {
      if (key == menu_key) return;
      continue;
    }
    presses.latest = key;
    if (!std::exchange(presses.seen[key.code], true)) repaint(box_of(key), draw);
    repaint(code_box, draw);
  }
}

}  // namespace noughts::firmware
