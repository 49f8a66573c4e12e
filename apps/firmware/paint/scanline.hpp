#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "paint/colour.hpp"
#include "paint/geometry.hpp"

namespace noughts::firmware {

struct Line {
  Point from;
  Point to;
};

/// Its ends lie level with the centre and straight above or below it.
struct QuarterCircle {
  Point from;
  Point to;
  Point centre;
};

struct Circle {
  Point centre;
  int radius = 0;
};

/// A canvas that keeps one row of pixels, since a whole screen would take 150 KB. A picture is
/// drawn once for each row, back to front, and what misses the row costs next to nothing. The
/// display gets only finished pixels, so nothing flickers.
class Scanline {
 public:
  /// Turns to row `y` of `area`, which must lie on the screen.
  void begin(Rect area, int y, Colour background);
  std::span<const Colour> pixels() const;

  bool crosses(Rect area) const {
    return y_ >= area.top && y_ < area.bottom() && area.left < right_ && area.right() > left_;
  }

  void fill(Rect area, Colour colour);
  void fill_rounded(Rect area, int radius, Colour colour);

  /// These mark out strokes with round ends, and `ink` colours them all at once, so that their
  /// joints do not show. `weight` is the thickness, in sixteenths of a pixel.
  void trace(const Line& line, int weight);
  void trace(const QuarterCircle& arc, int weight);
  void trace(const Circle& circle, int weight);
  void ink(Colour colour);

 private:
  void trace_between(Point corner, Point opposite, int weight, const auto& distance_to);

  std::array<Colour, whole_screen.width> pixels_{};
  std::array<std::uint8_t, whole_screen.width> traced_{};  ///< Opacity, until it is inked.
  int y_ = 0;
  int left_ = 0;
  int right_ = 0;
  int traced_left_ = 0;
  int traced_right_ = 0;
};

}  // namespace noughts::firmware
