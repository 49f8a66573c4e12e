#include "paint/scanline.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

namespace noughts::firmware {
namespace {

static_assert(opaque == fine_per_pixel, "a depth inside a shape serves as an opacity");

constexpr int half_pixel = fine_per_pixel / 2;

constexpr std::size_t index(int x) { return static_cast<std::size_t>(x); }
constexpr Point centre_of_pixel(int x, int y) {
  return {fine(x) + half_pixel, fine(y) + half_pixel};
}
constexpr int dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }

int length(Point vector) {
  const int x = std::abs(vector.x);
  const int y = std::abs(vector.y);
  // Within 12%, and one step of Newton's method brings that under 1%.
  const int guess = std::max(x, y) + (std::min(x, y) / 2);
  return guess == 0 ? 0 : (guess + (dot(vector, vector) / guess)) / 2;
}

/// For a pixel whose centre lies `depth` inside a shape's edge.
constexpr int opacity_at(int depth) { return std::clamp(depth + half_pixel, 0, opaque); }

}  // namespace

void Scanline::begin(Rect area, int y, Colour background) {
  y_ = y;
  left_ = area.left;
  right_ = area.right();
  traced_left_ = right_;
  traced_right_ = left_;
  fill(area, background);
}

std::span<const Colour> Scanline::pixels() const {
  return std::span(pixels_).subspan(index(left_), index(right_ - left_));
}

void Scanline::fill(Rect area, Colour colour) {
  if (!crosses(area)) return;
  std::fill(pixels_.begin() + std::max(left_, area.left),
            pixels_.begin() + std::min(right_, area.right()), colour);
}

void Scanline::fill_rounded(Rect area, int radius, Colour colour) {
  if (!crosses(area)) return;
  const Rect core = area.grown(-radius);
  if (y_ >= core.top && y_ < core.bottom()) {
    fill(area, colour);
    return;
  }
  fill({core.left, y_, core.width, 1}, colour);

  const int corner_y = y_ < core.top ? core.top : core.bottom();
  for (int step = 0; step < radius; ++step) {
    const int opacity = opacity_at(fine(radius) - length(centre_of_pixel(step, y_ - corner_y)));
    for (const int x : {core.left - 1 - step, core.right() + step}) {
      if (x >= left_ && x < right_) pixels_[index(x)] = blend(pixels_[index(x)], colour, opacity);
    }
  }
}

/// Traces a shape that lies within the rectangle of those two corners.
void Scanline::trace_between(Point corner, Point opposite, int weight, const auto& distance_to) {
  const int reach = (weight / 2) + half_pixel;
  const int y = centre_of_pixel(0, y_).y;
  if (y <= std::min(corner.y, opposite.y) - reach || y >= std::max(corner.y, opposite.y) + reach) {
    return;
  }
  const int first = std::max(left_, (std::min(corner.x, opposite.x) - reach) / fine_per_pixel);
  const int end = std::min(right_, ((std::max(corner.x, opposite.x) + reach) / fine_per_pixel) + 1);
  for (int x = first; x < end; ++x) {
    const int opacity = opacity_at((weight / 2) - distance_to(centre_of_pixel(x, y_)));
    if (opacity > traced_[index(x)]) traced_[index(x)] = static_cast<std::uint8_t>(opacity);
  }
  traced_left_ = std::min(traced_left_, first);
  traced_right_ = std::max(traced_right_, end);
}

void Scanline::trace(const Line& line, int weight) {
  const Point course = line.to - line.from;
  const Point across{-course.y, course.x};
  const int span = length(course);
  trace_between(line.from, line.to, weight, [&](Point point) {
    if (dot(point - line.from, course) <= 0) return length(point - line.from);
    if (dot(point - line.to, course) >= 0) return length(point - line.to);
    return std::abs(dot(point - line.from, across)) / span;
  });
}

void Scanline::trace(const QuarterCircle& arc, int weight) {
  const Point first_spoke = arc.from - arc.centre;
  const Point last_spoke = arc.to - arc.centre;
  const int radius = std::abs(first_spoke.x + first_spoke.y);
  trace_between(arc.from, arc.to, weight, [&](Point point) {
    const Point spoke = point - arc.centre;
    if (dot(spoke, last_spoke) < 0) return length(point - arc.from);
    if (dot(spoke, first_spoke) < 0) return length(point - arc.to);
    return std::abs(length(spoke) - radius);
  });
}

void Scanline::trace(const Circle& circle, int weight) {
  const Point corner{circle.radius, circle.radius};
  trace_between(circle.centre - corner, circle.centre + corner, weight, [&](Point point) {
    return std::abs(length(point - circle.centre) - circle.radius);
  });
}

void Scanline::ink(Colour colour) {
  for (int x = traced_left_; x < traced_right_; ++x) {
    std::uint8_t& opacity = traced_[index(x)];
    if (opacity == 0) continue;
    pixels_[index(x)] = blend(pixels_[index(x)], colour, opacity);
    opacity = 0;
  }
  traced_left_ = right_;
  traced_right_ = left_;
}

}  // namespace noughts::firmware
