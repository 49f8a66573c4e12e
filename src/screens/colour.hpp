#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noughts {

struct Colour {
  std::uint32_t rgb = 0;

  bool operator==(const Colour&) const = default;
};

inline constexpr Colour black{0x000000};
inline constexpr Colour white{0xffffff};

/// "#rrggbb"
std::string hex(Colour colour);
std::optional<Colour> parse_colour(std::string_view text);

/// `from`, moved that many hundredths of the way.
Colour mix(Colour from, Colour to, int percent);
/// WCAG's ratio, from 1 to 21.
double contrast(Colour one, Colour other);
/// `colour`, darkened or lightened just enough to have that contrast with `ground`.
Colour legible_on(Colour ground, Colour colour, double ratio);
/// Whether a glance could take one for the other.
bool are_alike(Colour one, Colour other);

}  // namespace noughts
