#include "library/imports.hpp"

#include "library/data_file.hpp"

namespace noughts {

Result<ImportReport> import_score_file(Library& library, const ScoreFile& file) {
  const auto changed = library.import_scores(file.scores);
  if (!changed) return failure(changed.error());
  return ImportReport{
      pictured_as(counted("Read {0} score. New or raised: {1}.",
                          "Read {0} scores. New or raised: {1}.", file.scores.size(), *changed),
                  counted("The file has {0} player. New here, or with more points now: {1}.",
                          "The file has {0} players. New here, or with more points now: {1}.",
                          file.scores.size(), *changed)),
      file.notices};
}

Result<ImportReport> import_record_file(Library& library, const RecordFile& file,
                                        const ImportProgress& progress) {
  const auto ids = library.import_games(file.games, progress);
  if (!ids) return failure(ids.error());
  return ImportReport{imported_line(ids->front(), ids->back()), file.notices};
}

Message import_progress_line(std::size_t done, std::size_t games) {
  return message("Saving the games: {0} of {1}...", done, games);
}

Message imported_line(GameId first, GameId last) {
  return first == last ? message("Saved as game {0}.", first)
                       : message("Saved as games {0} to {1}.", first, last);
}

Result<std::string> export_data(Library& library, const Preferences& preferences) {
  auto data = library.all_data();
  if (!data) return failure(data.error());
  auto text = write_data_file({std::move(*data), preferences});
  // A database lists its games without replaying them, and one bad game would spoil the backup.
  const auto read_back = text.and_then(read_data_file);
  if (!read_back) return failure("The data cannot be exported. {0}", read_back.error());
  return text;
}

Result<ImportReport> import_data(Library& library, std::string_view name, std::string_view bytes,
                                 const OwnPreferences& own) {
  auto file = read_data_file(bytes);
  if (!file) return failure("{0}: {1}", name, file.error());
  const auto merged = library.merge(std::move(file->data));
  if (!merged) return failure(merged.error());
  ImportReport report{
      .summary = merged->profiles + merged->games == 0
                     ? message("All of the file's players and games are here already.")
                     : message("Imported. New or updated players: {0}. New or updated games: {1}.",
                               merged->profiles, merged->games),
      .merged = *merged};
  for (const auto& [there, here] : merged->renamed)
    report.notices.push_back(message("The file's {0} is called {1} here.", there, here));
  for (const auto& [player, points] : merged->withheld) {
    report.notices.push_back(
        message("Points of {0} that may have been counted already, and were not added: {1}.",
                player, points));
  }
  report.preferences = preferences_to_take(file->preferences, own, report.notices);
  return report;
}

}  // namespace noughts
