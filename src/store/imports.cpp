#include "store/imports.hpp"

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

Result<ImportReport> import_record_file(Store& store, const std::filesystem::path& path,
                                        const std::optional<std::string>& encoding) {
  const auto file = read_record_file(path, encoding);
  if (!file) return failure(file.error());
  return import_games(store, file->records).map([&](const std::vector<GameId>& ids) {
    return ImportReport{ids.size() == 1
                            ? message("Saved as game {0}.", ids.front())
                            : message("Saved as games {0} to {1}.", ids.front(), ids.back()),
                        file->notices};
  });
}

}  // namespace noughts
