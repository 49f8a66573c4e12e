#pragma once

#include <cstdint>
#include <string_view>

#include "paint/scanline.hpp"

namespace noughts::firmware {

struct Font {
  int unit;     ///< One step of a glyph's grid, in sixteenths of a pixel.
  int weight;   ///< The pen's thickness, likewise.
  int spacing;  ///< Pixels between characters.
};

inline constexpr Font small_font{12, 18, 1};
inline constexpr Font body_font{16, 28, 2};
inline constexpr Font heading_font{24, 44, 2};
inline constexpr Font title_font{48, 92, 5};

enum class Align : std::uint8_t { left, centre, right };

/// In pixels.
int width_of(std::string_view text, const Font& font);

/// One line, with its capitals midway between the top and bottom of `box`.
void draw_text(Scanline& canvas, Rect box, std::string_view text, const Font& font, Colour colour,
               Align align = Align::centre);

}  // namespace noughts::firmware
