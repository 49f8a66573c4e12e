#pragma once

#include "base/message.hpp"

namespace noughts {

/// How every front end offers the file that carries all of a player's data.
struct DataCard {
  static constexpr const char* file_name = "noughts-data.json";

  Message title = message("Your data");
  Message explanation = message(
      "One file carries all players and games, the theme and the language between browsers and the "
      "app. Importing it adds to what is there.");
  Message export_label = message("Export");
  Message import_label = message("Import");
};

}  // namespace noughts
