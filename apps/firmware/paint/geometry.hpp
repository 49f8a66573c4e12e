#pragma once

namespace noughts::firmware {

/// Strokes are placed in sixteenths of a pixel, which is what smooths their edges.
inline constexpr int fine_per_pixel = 16;

constexpr int fine(int pixels) { return pixels * fine_per_pixel; }

/// In sixteenths of a pixel, from the top left.
struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

/// In whole pixels. `right` and `bottom` lie just outside it.
struct Rect {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return left + width; }
  constexpr int bottom() const { return top + height; }
  constexpr Point centre() const { return {fine(left + right()) / 2, fine(top + bottom()) / 2}; }

  constexpr Rect grown(int margin) const {
    return {left - margin, top - margin, width + (2 * margin), height + (2 * margin)};
  }
  /// `inner` is measured from this one's top left corner.
  constexpr Rect part(Rect inner) const {
    return {left + inner.left, top + inner.top, inner.width, inner.height};
  }
  /// The place in a grid of which this is the top left one.
  constexpr Rect repeated(int column, int row, int gap) const {
    return part({column * (width + gap), row * (height + gap), width, height});
  }
};

inline constexpr Rect whole_screen{0, 0, 320, 240};

}  // namespace noughts::firmware
