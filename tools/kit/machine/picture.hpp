#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace noughts::kit {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Rgb&) const = default;
};

Rgb to_rgb(std::uint16_t rgb565);

/// What the display shows, as RGB565 from the top left.
struct Picture {
  static constexpr int width = 320;
  static constexpr int height = 240;
  static constexpr std::size_t area = std::size_t{width} * height;

  std::vector<std::uint16_t> pixels = std::vector<std::uint16_t>(area);

  static constexpr std::size_t index(int x, int y) {
    const int offset = (y * width) + x;
    return static_cast<std::size_t>(offset);
  }
  std::uint16_t at(int x, int y) const { return pixels[index(x, y)]; }
  bool operator==(const Picture&) const = default;
};

/// Both throw `std::runtime_error`.
void save_png(const Picture& picture, const std::string& file);
Picture load_png(const std::string& file);

}  // namespace noughts::kit
