#pragma once

#include <span>

#include "paint/colour.hpp"
#include "paint/geometry.hpp"

namespace noughts::firmware {

/// Wakes the ILI9341. The timer must be running. The backlight stays off, since the display's
/// memory holds noise until something is drawn.
void start_display();
void switch_backlight_on();

/// The pixels sent from now on fill `area`, row by row.
void aim_display_at(Rect area);
void send_pixels(std::span<const Colour> pixels);

}  // namespace noughts::firmware
