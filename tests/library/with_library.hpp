#pragma once

#include "library/rows/row_library.hpp"
#include "support/with_store.hpp"

namespace noughts::test {

using testing::ElementsAre;
using testing::HasSubstr;
using Tallies = std::vector<Tally>;

/// The time of every library here. It moves only when a test moves it.
inline std::int64_t library_time = 1'800'000'000;
inline std::int64_t library_clock() { return library_time; }

inline SavedGame save_in(Library& library, SavedGame saved) {
  ++library_time;
  EXPECT_EQ(error_of(library.save_game(saved, 0, nullptr)), "no error");
  return saved;
}

inline void continue_in(Library& library, GameId id, std::string_view moves) {
  SavedGame saved = library.load_game(id).value();
  play(saved.game, moves);
  save_in(library, saved);
}

inline std::vector<GameId> ids(const Result<std::vector<ListedGame>>& games) {
  std::vector<GameId> found;
  for (const ListedGame& game : games.value()) found.push_back(game.id);
  return found;
}

inline std::string exported(Library& library) { return export_data(library, {}).value(); }

/// Exports from one and imports into the other. Returns how many profiles and games changed.
inline std::pair<int, int> carry(Library& from, Library& to) {
  const auto report = import_data(to, "file", exported(from), {});
  if (!report) throw std::runtime_error(error_of(report));
  return {report->merged.profiles, report->merged.games};
}

/// Runs each test with `library` in SQLite and `other` in rows, and the other way round.
class WithLibrary : public testing::TestWithParam<bool> {
 protected:
  SavedGame save(SavedGame saved) { return save_in(library, std::move(saved)); }
  Scores scores() { return library.ranking().value(); }
  Tallies tallies(const std::string& name) { return library.find_profile(name).value().tallies; }

  TempFolder folder;
  Store store{folder.path(), library_clock};
  RowLibrary rows{library_clock};
  Library& library = GetParam() ? static_cast<Library&>(rows) : store;
  Library& other = GetParam() ? static_cast<Library&>(store) : rows;
};

inline const auto every_library = testing::Bool();
inline std::string name_of_library(const testing::TestParamInfo<bool>& in_rows) {
  return in_rows.param ? "Rows" : "Sqlite";
}

}  // namespace noughts::test
