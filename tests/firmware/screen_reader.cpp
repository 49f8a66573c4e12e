#include "firmware/screen_reader.hpp"

#include <algorithm>
#include <vector>

#include "paint/text.hpp"

namespace noughts::kit {
namespace {

struct Spot {
  int x;
  int y;
};

constexpr int large_size = 64;
constexpr int small_size = 20;

Spot in_grid(Spot middle, int digit, int pitch) {
  return {middle.x + ((((digit - 1) % 3) - 1) * pitch),
          middle.y + ((((digit - 1) / 3) - 1) * pitch)};
}

Spot centre_of(int digit) { return in_grid({160, 136}, digit, 68); }

bool is_white(Rgb colour) { return std::min({colour.red, colour.green, colour.blue}) > 230; }
bool is_cyan(Rgb colour) { return colour.red < 80 && colour.green > 200 && colour.blue > 200; }
bool is_coral(Rgb colour) { return colour.red > 230 && colour.green < 140 && colour.blue < 120; }

/// By both shape and colour. No spot is needed that a winning line may cover.
char mark_at(const Picture& picture, Spot centre, int size) {
  const auto colour = [&](int x, int y) { return to_rgb(picture.at(centre.x + x, centre.y + y)); };
  const Rgb on_ring = colour(size * 26 / 100, size / 10);
  const int arm = size * 3 / 16;
  if (is_cyan(on_ring) && !is_cyan(colour(0, 0))) return 'O';
  if (!is_coral(on_ring) && (is_coral(colour(arm, arm)) || is_coral(colour(-1 - arm, arm)))) {
    return 'X';
  }
  return '.';
}

std::string marks_around(const Picture& picture, Spot middle, int pitch, int size) {
  std::string marks;
  for (int digit = 1; digit <= 9; ++digit) {
    if (digit == 4 || digit == 7) marks += ' ';
    marks += mark_at(picture, in_grid(middle, digit, pitch), size);
  }
  return marks;
}

/// Where some text leaves solid ink, and where none, within the rectangle that it needs.
struct Stencil {
  Spot size;
  std::vector<Spot> inked;
  std::vector<Spot> bare;
};

Stencil stencil_of(std::string_view text, const firmware::Font& font) {
  using namespace firmware;
  constexpr Colour ink{0xFFFF};
  const Rect box{0, 0, std::min(width_of(text, font), Picture::width), 80};
  Stencil stencil{{box.width, 0}, {}, {}};
  Scanline canvas;
  for (int y = 0; y < box.height; ++y) {
    canvas.begin(box, y, Colour{});
    draw_text(canvas, box, text, font, ink);
    if (std::ranges::count(canvas.pixels(), Colour{}) == box.width) {
      if (stencil.size.y > 0) ++stencil.size.y;
      continue;
    }
    for (int x = 0; const Colour pixel : canvas.pixels()) {
      if (pixel == ink) stencil.inked.push_back({x, stencil.size.y});
      if (pixel == Colour{}) stencil.bare.push_back({x, stencil.size.y});
      ++x;
    }
    ++stencil.size.y;
  }
  stencil.size.y = std::max(stencil.inked.back().y, stencil.bare.back().y) + 1;
  return stencil;
}

bool fits_at(const Picture& picture, const Stencil& stencil, Spot corner) {
  const auto colour = [&](Spot spot) { return picture.at(corner.x + spot.x, corner.y + spot.y); };
  const auto is_ink = [&, ink = colour(stencil.inked.front())](Spot spot) {
    return colour(spot) == ink;
  };
  return std::ranges::none_of(stencil.bare, is_ink) && std::ranges::all_of(stencil.inked, is_ink);
}

}  // namespace

bool says(const Picture& picture, std::string_view text) {
  using namespace firmware;
  for (const Font& font : {heading_font, body_font, small_font, title_font}) {
    const Stencil stencil = stencil_of(text, font);
    for (int y = 0; y + stencil.size.y <= Picture::height; ++y) {
      for (int x = 0; x + stencil.size.x <= Picture::width; ++x) {
        if (fits_at(picture, stencil, {x, y})) return true;
      }
    }
  }
  return false;
}

std::string large_marks(const Picture& picture) {
  return marks_around(picture, centre_of(5), 68, large_size);
}

std::string small_marks(const Picture& picture, int digit) {
  return marks_around(picture, centre_of(digit), small_size, small_size);
}

std::string struck_places(const Picture& picture) {
  constexpr int steps = 136;
  for (const std::string_view line : {"123", "456", "789", "147", "258", "369", "159", "357"}) {
    const Spot from = centre_of(line.front() - '0');
    const Spot to = centre_of(line.back() - '0');
    int white = 0;
    for (int step = 0; step < steps; ++step) {
      const int x = from.x + ((to.x - from.x) * step / steps);
      const int y = from.y + ((to.y - from.y) * step / steps);
      white += is_white(to_rgb(picture.at(x, y))) ? 1 : 0;
    }
    if (white == steps) return std::string(line);
  }
  return "";
}

std::string framed_places(const Picture& picture) {
  std::string digits;
  for (int digit = 1; digit <= 9; ++digit) {
    const auto [x, y] = centre_of(digit);
    if (is_white(to_rgb(picture.at(x + 10, y - (large_size / 2))))) digits += std::to_string(digit);
  }
  return digits;
}

int place_at(int x, int y) {
  for (int digit = 1; digit <= 9; ++digit) {
    const Spot centre = centre_of(digit);
    const auto within = [](int offset) {
      return offset >= -large_size / 2 && offset < large_size / 2;
    };
    if (within(x - centre.x) && within(y - centre.y)) return digit;
  }
  return 0;
}

}  // namespace noughts::kit
