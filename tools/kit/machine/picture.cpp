#include "machine/picture.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <png.h>

namespace noughts::kit {
namespace {

static_assert(sizeof(Rgb) == 3, "libpng takes an array of these as its rows");

std::uint16_t to_rgb565(Rgb colour) {
  return static_cast<std::uint16_t>(((colour.red >> 3) << 11) | ((colour.green >> 2) << 5) |
                                    (colour.blue >> 3));
}

std::runtime_error file_error(const std::string& file, std::string_view cause) {
  return std::runtime_error(fmt::format("{}: {}", file, cause));
}

}  // namespace

Rgb to_rgb(std::uint16_t rgb565) {
  const auto scaled = [](int value, int most) {
    return static_cast<std::uint8_t>((value & most) * 255 / most);
  };
  return {scaled(rgb565 >> 11, 31), scaled(rgb565 >> 5, 63), scaled(rgb565, 31)};
}

void save_png(const Picture& picture, const std::string& file) {
  std::vector<Rgb> colours(Picture::area);
  std::ranges::transform(picture.pixels, colours.begin(), to_rgb);

  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = Picture::width;
  png.height = Picture::height;
  png.format = PNG_FORMAT_RGB;
  if (png_image_write_to_file(&png, file.c_str(), 0, colours.data(), 0, nullptr) == 0) {
    throw file_error(file, png.message);
  }
}

Picture load_png(const std::string& file) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&png, file.c_str()) == 0) throw file_error(file, png.message);
  if (png.width != Picture::width || png.height != Picture::height) {
    png_image_free(&png);
    throw file_error(file, "not the size of the display");
  }
  png.format = PNG_FORMAT_RGB;
  std::vector<Rgb> colours(Picture::area);
  if (png_image_finish_read(&png, nullptr, colours.data(), 0, nullptr) == 0) {
    throw file_error(file, png.message);
  }
  Picture picture;
  std::ranges::transform(colours, picture.pixels.begin(), to_rgb565);
  return picture;
}

}  // namespace noughts::kit
