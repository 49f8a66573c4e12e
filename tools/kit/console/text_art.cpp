#include "console/text_art.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

namespace noughts::kit {
namespace {

/// By their inked quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
constexpr std::array<std::string_view, 16> blocks{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                                  "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};

class Average {
 public:
  void add(Rgb colour) {
    red_ += colour.red;
    green_ += colour.green;
    blue_ += colour.blue;
    ++count_;
  }
  Rgb colour() const {
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(1, count_)); };
    return {mean(red_), mean(green_), mean(blue_)};
  }

 private:
  int red_ = 0;
  int green_ = 0;
  int blue_ = 0;
  int count_ = 0;
};

int brightness(Rgb colour) { return (3 * colour.red) + (6 * colour.green) + colour.blue; }

/// One dot of the picture when it is shrunk to `width` by `height` dots.
Rgb dot_at(const Picture& picture, int x, int y, int width, int height) {
  Average average;
  for (int row = y * Picture::height / height; row < (y + 1) * Picture::height / height; ++row) {
    for (int column = x * Picture::width / width; column < (x + 1) * Picture::width / width;
         ++column) {
      average.add(to_rgb(picture.at(column, row)));
    }
  }
  return average.colour();
}

std::string character_for(const std::array<Rgb, 4>& dots) {
  const auto [darkest, brightest] = std::ranges::minmax(dots, {}, brightness);
  const int threshold = (brightness(darkest) + brightness(brightest)) / 2;
  Average bright;
  Average dark;
  std::size_t inked = 0;
  for (std::size_t quarter = 0; quarter < dots.size(); ++quarter) {
    const bool is_bright = brightness(dots[quarter]) > threshold;
    (is_bright ? bright : dark).add(dots[quarter]);
    if (is_bright) inked |= 1U << quarter;
  }
  const Rgb ink = bright.colour();
  const Rgb paper = dark.colour();
  return fmt::format("\033[38;2;{};{};{};48;2;{};{};{}m{}", ink.red, ink.green, ink.blue, paper.red,
                     paper.green, paper.blue, blocks[inked]);
}

}  // namespace

TextArt to_text_art(const Picture& picture, int most_columns, int most_lines) {
  // A character is about twice as tall as it is wide.
  constexpr int stretched_width = 2 * Picture::width;
  TextArt art;
  art.columns = std::clamp(std::min(most_columns, most_lines * stretched_width / Picture::height),
                           1, Picture::width / 2);
  const int lines = std::max(1, art.columns * Picture::height / stretched_width);

  for (int line = 0; line < lines; ++line) {
    std::string& text = art.lines.emplace_back();
    for (int column = 0; column < art.columns; ++column) {
      const auto dot = [&](int right, int down) {
        return dot_at(picture, (2 * column) + right, (2 * line) + down, 2 * art.columns, 2 * lines);
      };
      text += character_for({dot(0, 0), dot(1, 0), dot(0, 1), dot(1, 1)});
    }
    text += "\033[0m";
  }
  return art;
}

}  // namespace noughts::kit
