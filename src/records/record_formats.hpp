#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "records/reading.hpp"

namespace noughts {

/// `study` is SGF's syntax for any game.
enum class RecordFormat : std::uint8_t { text, sgf, psq, renlib, study };

struct WrittenFile {
  std::string bytes;
  std::vector<Message> notices{};  ///< What the format had no place for.
};

/// Refuses a game whose main line would not read back the same.
Result<WrittenFile> write_game(const RecordedGame& game, RecordFormat format);

}  // namespace noughts
