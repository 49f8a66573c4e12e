#include "screens/colour.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/scan.hpp"

namespace noughts {
namespace {

std::array<int, 3> channels(Colour colour) {
  const auto rgb = static_cast<int>(colour.rgb);
  return {rgb / 0x10000, rgb / 0x100 % 0x100, rgb % 0x100};
}

double luminance(Colour colour) {
  const auto linear = [](int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  const auto [red, green, blue] = channels(colour);
  return (0.2126 * linear(red)) + (0.7152 * linear(green)) + (0.0722 * linear(blue));
}

}  // namespace

std::string hex(Colour colour) { return fmt::format("#{:06x}", colour.rgb); }

std::optional<Colour> parse_colour(std::string_view text) {
  constexpr std::size_t digits = 6;
  if (!take_prefix(text, "#") || text.size() != digits) return std::nullopt;
  Colour colour;
  const char* end = std::to_address(text.end());
  const bool is_whole =
      std::from_chars(std::to_address(text.begin()), end, colour.rgb, 16).ptr == end;
  return is_whole ? std::optional(colour) : std::nullopt;
}

Colour mix(Colour from, Colour to, int percent) {
  const auto [start, end] = std::pair(channels(from), channels(to));
  int rgb = 0;
  for (std::size_t at = 0; at < start.size(); ++at)
    rgb = (rgb * 0x100) + start[at] + ((end[at] - start[at]) * percent / 100);
  return {static_cast<std::uint32_t>(rgb)};
}

double contrast(Colour one, Colour other) {
  const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
  return (lighter + 0.05) / (darker + 0.05);
}

Colour legible_on(Colour ground, Colour colour, double ratio) {
  const Colour far_end = contrast(ground, black) > contrast(ground, white) ? black : white;
  int percent = 0;
  while (percent < 100 && contrast(ground, mix(colour, far_end, percent)) < ratio) percent += 2;
  return mix(colour, far_end, percent);
}

bool are_alike(Colour one, Colour other) {
  // The eye is keenest for green.
  constexpr std::array weights{3, 4, 2};
  constexpr int least_distance = 120;
  const auto [first, second] = std::pair(channels(one), channels(other));
  int sum = 0;
  for (std::size_t at = 0; at < weights.size(); ++at)
    sum += weights[at] * (first[at] - second[at]) * (first[at] - second[at]);
  return sum < least_distance * least_distance;
}

}  // namespace noughts
