#include <SQLiteCpp/Database.h>

#include "json/fields.hpp"
#include "library/random_player.hpp"
#include "library/with_library.hpp"
#include "platform/files.hpp"
#include "store/data_transfer.hpp"

namespace noughts::test {
namespace {

using DataFiles = WithLibrary;

// Neither fixture may ever be changed or written again.
std::string version_1_file() { return contents(data_file("data-file-1/noughts-data.json")); }

Rows version_1_rows() {
  Rows rows;
  for (const std::string& line : split(contents(data_file("rows-1/rows.tsv")), '\n')) {
    const std::size_t tab = line.find('\t');
    rows[line.substr(0, tab)] = line.substr(tab + 1);
  }
  return rows;
}

void expect_all_of_version_1(Library& library) {
  EXPECT_EQ(library.ranking(), (Scores{{"Bożena", 1550}, {"Ann", 50}}));
  EXPECT_EQ(library.find_profile("Ann").value().tallies,
            (Tallies{{{Bot::hard}, 1, 0, 1}, {{.name = "Bożena"}, 0, 1, 0}}));
  EXPECT_THAT(library.solved_exercises("Ann").value(),
              ElementsAre("gomoku-2-1", "ultimate-lesson"));
  EXPECT_EQ(library.avatar_of("Ann"), Avatar{});
  const auto games = library.list_games(9).value();
  ASSERT_EQ(games.size(), 7U);
  EXPECT_EQ(games[6].record, anns_game(x_wins_classic).record());
  EXPECT_EQ(games[6].points, 50);
  EXPECT_EQ(games[6].saved_at, 1'800'000'001);
  EXPECT_EQ(games[5].record.verdict, (Verdict{Outcome::draw, Ending::agreement}));
  EXPECT_EQ(games[4].origin, Origin::imported);
  EXPECT_EQ(games[3].origin, Origin::online);
  EXPECT_EQ(games[2].origin, Origin::practice);
  EXPECT_EQ(games[1].origin, Origin::copy);

  SavedGame unfinished = library.load_game(ids(library.list_unfinished(1)).at(0)).value();
  EXPECT_EQ(unfinished.series, (Series{3, 2, {.one = 4, .two = 1}}));
  EXPECT_TRUE(unfinished.game.progress().assisted);
  ASSERT_TRUE(unfinished.game.can_redo());
  // Played anew, the move draws its board from the stored seed.
  const Move undone = unfinished.game.progress().moves.back();
  ASSERT_TRUE(undone.drawn);
  play(unfinished.game, "i1");
  EXPECT_EQ(unfinished.game.last_move(), undone);
  EXPECT_EQ(save_in(library, unfinished).origin, Origin::played);

  ASSERT_TRUE(library.save_online_game("pGO8YXVPaKNMovAzReblvK", anns_game(x_wins_classic)));
  EXPECT_EQ(library.list_games(9)->size(), 7U) << "it remembers having saved that one";
  EXPECT_TRUE(library.take_notices().empty());
}

TEST(Version1, RowsOpenWhole) {
  RowLibrary library;
  ASSERT_TRUE(library.load(version_1_rows()));
  expect_all_of_version_1(library);
}

TEST_P(DataFiles, OfVersion1AreImportedWhole) {
  const auto report = import_data(library, "file", version_1_file(), {.languages = {"pl"}});
  ASSERT_EQ(error_of(report), "no error");
  EXPECT_EQ(report->preferences, (Preferences{{"language", "pl"}, {"theme", "high-contrast"}}));
  expect_all_of_version_1(library);
}

TEST_P(DataFiles, GoThereAndBackUnchanged) {
  ASSERT_TRUE(import_data(library, "file", version_1_file(), {}));
  const std::string before = exported(library);
  carry(library, other);
  EXPECT_EQ(exported(other), before);
  EXPECT_EQ(carry(other, library), std::pair(0, 0));
  EXPECT_EQ(exported(library), before);
}

TEST_P(DataFiles, WithOneBadEntryAreRefusedWholeAndTheEntryIsNamed) {
  const std::string empty = exported(library);
  for (const auto& [good, bad, said] : {
           std::tuple{R"("version": 1)", R"("version": 2)", "from a newer release"},
           {"1550", "-1", "Profile 1: 'points' must be a whole number"},
           {R"("name":"Bożena")", R"("name":"Ann")", "Profile 2: The name Ann is taken."},
           {"1550", R"(1550,"picture":"<b>")", "Profile 1: A picture is a short name"},
           {"1550", R"(1550,"colour":"red")", "Profile 1: A colour is written as #rrggbb"},
           {"1550", R"(1550,"colour":7)", "Profile 1: 'colour' must be"},
           {"b2 c1", "b2 c3", "Game 1: Its result does not follow from its moves."},
           {R"("x":"human:Ann")", R"("x":"human:Cy")", "Game 1: There is no player called Cy."},
           {"nine-in-one", "chess", "Game 7: "},
           {R"("assisted":true)", R"("assisted":"true")", "'assisted' must be true or false."},
           {R"("games": [)", R"("Games": [)", "'games' is missing."},
           {"ż", "\xBF", "It is not Unicode."},
           {"]\n}", "],\n}", "not valid JSON"},
           {"]\n}", "", "It is cut short."},
       }) {
    std::string file = version_1_file();
    file.replace(file.find(good), std::string_view(good).size(), bad);
    EXPECT_THAT(error_of(import_data(library, "file", file, {})), HasSubstr(said));
  }
  EXPECT_EQ(exported(library), empty);
}

INSTANTIATE_TEST_SUITE_P(Each, DataFiles, every_library, name_of_library);

TEST(ADataFile, ReadsTheSameHoweverAnEditorSavedIt) {
  const std::string clean = version_1_file();
  const std::string ascii = Json::parse(clean).dump(2, ' ', /*ensure_ascii=*/true);
  std::string crlf;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const char letter : ascii) utf16 += {letter, '\0'};
  for (const std::string& file : {"\uFEFF" + clean, crlf, ascii, utf16}) {
    RowLibrary library;
    ASSERT_EQ(error_of(import_data(library, "file", file, {})), "no error");
    expect_all_of_version_1(library);
  }
}

TEST(ADataFile, OfAnotherKindOrTooLargeIsRefused) {
  RowLibrary library;
  for (const char* file : {"", "Ann:5\n", "{}", R"({"note": "noughts-data"})"})
    EXPECT_THAT(error_of(import_data(library, "x", file, {})),
                HasSubstr("not a Noughts data file"));
  EXPECT_EQ(error_of(import_data(library, "x", std::string(largest_file + 1, ' '), {})),
            "x: A data file may be at most 64 MB.");
}

TEST(ADataFile, ChangesOnlyPreferencesThatDifferAndAreKnownAndSaysSo) {
  std::vector<Message> notices;
  const OwnPreferences own{{{"theme", "forest"}}, {"en", "pl"}};
  EXPECT_EQ(preferences_to_take({{"language", "pl"}, {"theme", "forest"}}, own, notices),
            (Preferences{{"language", "pl"}}));
  EXPECT_EQ(preferences_to_take({{"language", "eo"}, {"theme", "neon"}}, own, notices),
            Preferences{});
  EXPECT_EQ(render(comma_list(notices)),
            "The language was taken from the file., The file's language 'eo' is not available "
            "here., The file's theme 'neon' is not available here.");
}

TEST(ADataFile, CarriesEveryTheme) {
  std::vector<Message> notices;
  for (const char* theme : {"auto", "classic", "dark", "forest", "high-contrast"})
    EXPECT_EQ(preferences_to_take({{"theme", theme}}, {}, notices).at("theme"), theme);
}

TEST(ADataFile, CarriesEveryReleasedDatabase) {
  for (const std::string version : {"version-1", "version-2", "version-3", "version-4"}) {
    const TempFolder folder;
    std::filesystem::copy(data_file(version + "/noughts.db"), folder.path());
    Store store(folder.path());
    RowLibrary rows;
    carry(store, rows);
    const auto data_in = [](const std::string& text) { return text.substr(0, text.find("\n}")); };
    EXPECT_EQ(data_in(describe(rows)), data_in(describe(store))) << version;
  }
}

TEST(ADataFile, ThatCouldNotBeImportedIsNotExported) {
  const TempFolder folder;
  Store store(folder.path());
  save_in(store, anns_game(x_wins_classic));
  SQLite::Database(store.database_path().string(), SQLite::OPEN_READWRITE)
      .exec("UPDATE games SET result = 'o'");
  EXPECT_THAT(error_of(export_data_file(store, Settings(folder.path()))),
              HasSubstr("cannot be exported. Game 1:"));
}

}  // namespace
}  // namespace noughts::test
