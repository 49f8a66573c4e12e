#pragma once

#include "paint/scanline.hpp"
#include "parts/display.hpp"
#include "screens/theme.hpp"

namespace noughts::firmware {

/// One for all screens, and too large for the stack.
inline constinit Scanline shared_canvas;

/// Sends `area` to the display. `draw(canvas)` draws the whole screen, of which the rest is
/// dropped.
void repaint(Rect area, const auto& draw) {
  aim_display_at(area);
  for (int y = area.top; y < area.bottom(); ++y) {
    shared_canvas.begin(area, y, theme::background);
    draw(shared_canvas);
    send_pixels(shared_canvas.pixels());
  }
}

void show_screen(const auto& draw) {
  repaint(whole_screen, draw);
  switch_backlight_on();
}

}  // namespace noughts::firmware
