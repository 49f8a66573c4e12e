#pragma once

#include <string>
#include <vector>

#include "machine/picture.hpp"

namespace noughts::kit {

struct TextArt {
  int columns = 0;
  std::vector<std::string> lines;
};

/// The picture in coloured block characters, as large as fits. Each character shows four dots, in
/// the two colours that suit them best.
TextArt to_text_art(const Picture& picture, int most_columns, int most_lines);

}  // namespace noughts::kit
