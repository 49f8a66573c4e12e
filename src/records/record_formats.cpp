#include "records/record_formats.hpp"

#include "records/psq.hpp"
#include "records/record_file.hpp"
#include "records/renlib.hpp"
#include "records/sgf.hpp"
#include "records/text_record.hpp"

namespace noughts {
namespace {

Result<std::string> write_bytes(const RecordedGame& game, RecordFormat format,
                                std::vector<Message>& notices) {
  if (format == RecordFormat::text || format == RecordFormat::psq) {
    if (!game.tree.empty()) {
      notices.push_back(
          message("This format holds only the main line, and none of the variations, notes or "
                  "other facts."));
    }
    return format == RecordFormat::psq ? write_psq(game.record) : write_text_record(game.record);
  }
  if (format == RecordFormat::sgf) {
    if (const auto fits = check_fits_sgf(game.record.rules); !fits) return failure(fits.error());
  }
  return whole_tree(game).and_then([&](const GameTree& tree) -> Result<std::string> {
    return format == RecordFormat::renlib ? write_renlib(tree, notices) : write_tree(tree);
  });
}

}  // namespace

Result<WrittenFile> write_game(const RecordedGame& game, RecordFormat format) {
  std::vector<Message> notices;
  auto bytes = write_bytes(game, format, notices);
  if (!bytes) return failure(bytes.error());
  return WrittenFile{std::move(*bytes), std::move(notices)};
}

}  // namespace noughts
