#include "table/imports.hpp"

#include "records/record_file.hpp"
#include "store/profiles.hpp"
#include "store/saved_games.hpp"

namespace noughts {

Result<ImportReport> import_score_file(Store& store, const std::filesystem::path& path,
                                       const std::optional<std::string>& encoding) {
  const auto file = read_score_file(path, encoding);
  if (!file) return failure(file.error());
  return import_scores(store, file->scores).map([&](int changed) {
    return ImportReport{
        counted("Read {0} score. New or raised: {1}.", "Read {0} scores. New or raised: {1}.",
                file->scores.size(), changed),
        file->notices};
  });
}

Result<ImportReport> import_record_file(Store& store, const std::filesystem::path& path) {
  const auto records = read_record_file(path);
  if (!records) return failure(records.error());
  return import_games(store, *records).map([](const std::vector<GameId>& ids) {
    if (ids.size() == 1) return ImportReport{message("Saved as game {0}.", ids.front())};
    return ImportReport{message("Saved as games {0} to {1}.", ids.front(), ids.back())};
  });
}

}  // namespace noughts
