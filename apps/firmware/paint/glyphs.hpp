#pragma once

#include <cstddef>
#include <string_view>

#include "paint/geometry.hpp"

namespace noughts::firmware {

/// What the pen does on its way to a point.
enum class Pen : char { lifted = ' ', straight = '-', clockwise = ')', anticlockwise = '(' };

/// A character as the path of a pen, so that one drawing serves every size.
///
/// A point is two hexadecimal digits, x and y. Between two points stands a `Pen`; its turns are
/// quarter circles. Capitals run from y = 0 down to the baseline at C, small letters start at 4,
/// and tails end at F. So "00-0C-7C" is an L.
struct Glyph {
  static constexpr int baseline = 12;
  static constexpr int lowest = 15;

  std::string_view path;
  int width = 0;

  constexpr std::size_t points() const { return (path.size() + 1) / 3; }
  constexpr Point point(std::size_t index) const {
    const auto value = [](char digit) { return digit <= '9' ? digit - '0' : digit - 'A' + 10; };
    return {value(path[3 * index]), value(path[(3 * index) + 1])};
  }
  constexpr Pen pen_to(std::size_t index) const {
    return index == 0 ? Pen::lifted : static_cast<Pen>(path[(3 * index) - 1]);
  }
};

/// A character that has no drawing is a space.
const Glyph& glyph_of(char character);

}  // namespace noughts::firmware
