#pragma once

#include <string>
#include <string_view>

#include "library/player_data.hpp"
#include "library/preferences.hpp"

/// The format of the file that carries all of a player's data.
namespace noughts {

struct DataFile {
  PlayerData data{};
  Preferences preferences{};
};

/// One bad entry refuses the whole file. Every name that a game or a tally needs has a profile.
Result<DataFile> read_data_file(std::string_view bytes);

/// Refuses what would be too large to read back.
Result<std::string> write_data_file(const DataFile& file);

}  // namespace noughts
