#pragma once

#include <cstdint>

namespace noughts::firmware {

struct Colour {
  std::uint16_t rgb565 = 0;

  bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t value) {
  return {static_cast<std::uint16_t>(((value >> 8U) & 0xF800U) | ((value >> 5U) & 0x07E0U) |
                                     ((value >> 3U) & 0x001FU))};
}

inline constexpr int opaque = 16;

/// `over` laid on `under`, with an opacity from 0 to `opaque`.
constexpr Colour blend(Colour under, Colour over, int opacity) {
  // Spread out as 00000gggggg00000rrrrr000000bbbbb, all three channels fit one multiplication.
  constexpr std::uint32_t channels = 0x07E0'F81F;
  const auto spread = [](Colour colour) { return (colour.rgb565 * 0x1'0001U) & channels; };
  const auto share = static_cast<std::uint32_t>(opacity);
  const std::uint32_t sum = (spread(over) * share) + (spread(under) * (opaque - share));
  const std::uint32_t mixed = (sum / opaque) & channels;
  return {static_cast<std::uint16_t>(mixed | (mixed >> 16U))};
}

}  // namespace noughts::firmware
