#include <SQLiteCpp/Database.h>
#include <fmt/core.h>

#include "records/record_file.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"
#include "support/record_files.hpp"
#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Database : public WithStore {
 protected:
  void tamper(const std::string& statement) const {
    SQLite::Database(store.database_path().string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec(statement);
  }

  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = contents(store.database_path());
    Store reopened(folder.path());
    EXPECT_THAT(error_of(reopened.load_game(1)), AllOf(HasSubstr("noughts.db"), HasSubstr(cause)));
    EXPECT_THAT(error_of(reopened.enrol("New")), HasSubstr(cause));
    EXPECT_EQ(contents(store.database_path()), before);
  }
};

TEST_F(Database, FromANewerReleaseIsNeverTouched) {
  save(anns_game("a1"));
  tamper("PRAGMA user_version = 999");
  expect_refused_untouched("newer release");
  EXPECT_THAT(error_of(store.enrol("New")), HasSubstr("newer release")) << "even if already open";
}

TEST_F(Database, OfAnotherProgramIsNeverTouched) {
  tamper("CREATE TABLE recipes (name)");
  expect_refused_untouched("another program's");
}

TEST_F(Database, DamagedAnywhereIsNeverTouched) {
  save(anns_game("a1"));
  const std::string whole = contents(store.database_path());
  constexpr std::size_t page = 4096;
  for (std::size_t start = 0; start < whole.size(); start += page) {
    folder.write("noughts.db", std::string(whole).replace(start, page, page, '\xAB'));
    expect_refused_untouched("is damaged");
  }
  for (const std::size_t length : {std::size_t{1}, std::size_t{50}, whole.size() / 2}) {
    folder.write("noughts.db", whole.substr(0, length));
    expect_refused_untouched("is damaged");
  }
}

TEST_F(Database, TooLargeToCheckAtOnceIsCheckedBeforeItIsWritten) {
  save(anns_game("a1"));
  tamper("CREATE TABLE ballast AS SELECT zeroblob(3000000)");
  std::string bytes = contents(store.database_path());
  folder.write("noughts.db", bytes.replace(2048000, 4096, 4096, '\xAB'));
  Store reopened(folder.path());
  EXPECT_TRUE(reopened.load_game(1));
  EXPECT_THAT(error_of(reopened.enrol("New")), HasSubstr("is damaged"));
  EXPECT_TRUE(contents(store.database_path()) == bytes);
}

TEST_F(Database, WithAnImpossibleGameIsCalledDamaged) {
  save(anns_game("a1 b2"));
  tamper("UPDATE moves SET x = 0, y = 0");
  expect_refused_untouched("breaks the rules");
}

TEST_F(Database, IsTriedAgainOnceItsFolderCanBeMade) {
  Store blocked(folder.write("file", "") + "/data");
  EXPECT_THAT(error_of(blocked.enrol("Ann")), HasSubstr("Cannot create the folder"));
  std::filesystem::remove(folder / "file");
  EXPECT_TRUE(blocked.enrol("Ann"));
}

// The fixture was written by the first release, and must never be changed or written again.
TEST_F(Database, OfVersion1OpensWhole) {
  std::filesystem::copy(data_file("version-1/noughts.db"), folder.path());
  EXPECT_EQ(write_scores(scores()), contents(data_file("version-1/dat.txt")));

  std::string games;
  for (GameId id = 1; const auto saved = store.load_game(id); ++id) {
    games += write_record(saved->record(), RecordFormat::text).value();
  }
  EXPECT_EQ(games, contents(data_file("version-1/games.txt")));
  EXPECT_EQ(tallies("Ann"),
            (std::vector<Tally>{
                {{Bot::easy}, 1, 0, 0}, {{Bot::hard}, 0, 0, 1}, {{.name = "Bożena"}, 1, 1, 0}}));
  EXPECT_EQ(store.list_games(1, 2)->front().points, 10);
  EXPECT_EQ(store.load_game(3)->origin, Origin::imported);

  SavedGame unfinished = store.load_game(store.list_unfinished(1)->front().id).value();
  EXPECT_EQ(unfinished.series, (Series{3, 2, {.one = 4, .two = 1}}));
  EXPECT_TRUE(unfinished.game.progress().assisted);
  ASSERT_TRUE(unfinished.game.can_redo());
  // Playing the move anew draws the board from the stored seed: it must be the one stored for redo.
  const Move stored = unfinished.game.progress().moves.back();
  ASSERT_TRUE(stored.drawn);
  play(unfinished.game, "i1");
  EXPECT_EQ(unfinished.game.last_move(), stored);
  EXPECT_EQ(save(unfinished).origin, Origin::played);
}

// Like the one before, this fixture must never be changed or written again.
TEST_F(Database, OfVersion2OpensWhole) {
  std::filesystem::copy(data_file("version-2/noughts.db"), folder.path());
  EXPECT_EQ(scores(), (Scores{{"Ann", 10}}));
  std::string games;
  for (GameId id = 1; const auto saved = store.load_game(id); ++id) {
    games += write_record(saved->record(), RecordFormat::text).value();
    EXPECT_EQ(saved->origin, id == 1 ? Origin::played : Origin::online);
  }
  EXPECT_EQ(games, contents(data_file("version-2/games.txt")));

  const auto seats = store.list_seats(9).value();
  ASSERT_EQ(seats.size(), 2U);
  EXPECT_EQ(seats[0], (KeptSeat{"http://127.0.0.1:18080", "1DG0H8zU1KbN2SufY0RNsv",
                                "rCPngvAZkdflYTYVTg7BvQESDNT9Pz7N", Mark::o, false,
                                game("20x9k5-exact"), "Ann", std::nullopt, true, 1798209694}));
  EXPECT_EQ(seats[1].opponent, Player{.computer = Bot::hard});

  ASSERT_TRUE(store.save_online_game("pGO8YXVPaKNMovAzReblvK", store.load_game(2).value()));
  EXPECT_EQ(store.list_games(9)->size(), 4U) << "it remembers having saved that one";
}

// And so must this one.
TEST_F(Database, OfVersion3OpensWhole) {
  std::filesystem::copy(data_file("version-3/noughts.db"), folder.path());
  EXPECT_EQ(scores(), (Scores{{"Ann", 10}}));
  std::string games;
  for (GameId id = 1; const auto saved = store.load_game(id); ++id) {
    games += write_record(saved->record(), RecordFormat::text).value();
    EXPECT_EQ(saved->origin, id == 2 ? Origin::practice : Origin::played);
    EXPECT_EQ(saved->game.progress().assisted, id == 3);
  }
  EXPECT_EQ(games, contents(data_file("version-3/games.txt")));
  EXPECT_THAT(store.solved_exercises("Ann").value(),
              testing::ElementsAre("gomoku-2-1", "ultimate-lesson"));
}

// And this one.
TEST_F(Database, OfVersion4OpensWhole) {
  std::filesystem::copy(data_file("version-4/noughts.db"), folder.path());
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}, {"Bożena", 0}}));
  EXPECT_EQ(store.avatar_of("Ann"), (Avatar{"cat", "#d9480f"}));
  EXPECT_EQ(store.avatar_of("Bożena"), Avatar{.picture = "owl"});
  EXPECT_EQ(store.load_game(1)->record(), anns_game(x_wins_classic).record());
  EXPECT_THAT(store.solved_exercises("Ann").value(), testing::ElementsAre("classic-lesson"));
}

// And this one.
TEST_F(Database, OfVersion5OpensWhole) {
  std::filesystem::copy(data_file("version-5/noughts.db"), folder.path());
  EXPECT_EQ(scores(), (Scores{{"Ann", 0}, {"Bożena", 0}}));
  EXPECT_EQ(store.load_game(1)->record().moves, record("classic", "1 4 2 5 3").moves);
  EXPECT_THAT(store.list_sign_ins().value(),
              testing::ElementsAre(SignIn{"http://127.0.0.1:18080", "Ann",
                                          "WzV6Tm7ZvXrOEd7IwqQqRkbWmODWsgcyH05Fk7cP"}));
}

// And this one.
TEST_F(Database, OfVersion6OpensWhole) {
  std::filesystem::copy(data_file("version-6/noughts.db"), folder.path());
  const SavedGame timed = store.load_game(1).value();
  EXPECT_EQ(timed.record().moves, record("renju", "swap2: h8 h9 i8 @black g7").moves);
  EXPECT_EQ(timed.player(Mark::x).name, "Bożena");
  EXPECT_EQ(timed.clock.value().control.increment, std::chrono::seconds(3));
  EXPECT_EQ(store.load_game(2)->record().prelude, record("gomoku", "x=h8i9 o=h9").prelude);
}

// And this one.
TEST_F(Database, OfVersion7OpensWhole) {
  std::filesystem::copy(data_file("version-7/noughts.db"), folder.path());
  const RecordedGame imported = store.load_recorded(1).value();
  EXPECT_EQ(imported.date, "2024-04-25");
  EXPECT_THAT(imported.tree, testing::HasSubstr("(;W[ig]C[Żółw])"));
  EXPECT_EQ(store.present_name("Ann"), "Anna");
}

TEST_F(Database, OfEarlierVersionsCanBeSearchedByPosition) {
  for (const std::string version : {"version-1", "version-2", "version-3", "version-6"}) {
    const TempFolder copy;
    std::filesystem::copy(data_file(version + "/noughts.db"), copy.path());
    Store upgraded(copy.path());
    const std::vector<ListedGame> games = upgraded.list_games(99).value();
    ASSERT_FALSE(games.empty());
    for (const ListedGame& one : games)
      EXPECT_THAT(upgraded.search_games({.position = one.record})->ids, testing::Contains(one.id))
          << version;
  }
}

TEST_F(Database, ThatLacksItsLastByteIsDamaged) {
  const std::string whole = contents(data_file("version-7/noughts.db"));
  folder.write("noughts.db", whole.substr(0, whole.size() - 1));
  EXPECT_THAT(error_of(store.ranking()), testing::HasSubstr("cut short"));
}

TEST_F(Database, OfTheReleaseTakesASignInAndANote) {
  std::filesystem::copy(data_file("version-3/noughts.db"), folder.path());
  const SignIn ann{"https://example.org", "Ann", "session"};
  ASSERT_TRUE(store.keep_sign_in(ann));
  ASSERT_TRUE(store.keep_online_note("device", "token"));
  Store reopened(folder.path());
  EXPECT_THAT(reopened.list_sign_ins().value(), testing::ElementsAre(ann));
  EXPECT_EQ(reopened.online_notes()->at("device"), "token");
  EXPECT_EQ(scores(), (Scores{{"Ann", 10}}));
}

TEST_F(Database, OfEarlierVersionsTakesAnAvatar) {
  for (const std::string version : {"version-1", "version-2", "version-3"}) {
    const TempFolder copy;
    std::filesystem::copy(data_file(version + "/noughts.db"), copy.path());
    Store upgraded(copy.path());
    const Profile before = upgraded.find_profile("Ann").value();
    EXPECT_EQ(before.avatar, Avatar{});
    ASSERT_TRUE(upgraded.set_avatar("Ann", {"cat", "#d9480f"}));
    const Profile after = Store(copy.path()).find_profile("Ann").value();
    EXPECT_EQ(after.avatar, (Avatar{"cat", "#d9480f"}));
    EXPECT_EQ(after.score, before.score);
    EXPECT_EQ(after.tallies, before.tallies);
  }
}

TEST_F(Database, OfEarlierVersionsTakesTheCoachsNotes) {
  std::filesystem::copy(data_file("version-2/noughts.db"), folder.path());
  EXPECT_EQ(store.latest_results("Ann", classic, 9).value(),
            (std::vector<PastResult>{{Bot::easy, 1}}));
  ASSERT_TRUE(store.note_solved("Ann", "gomoku-2-1"));
  EXPECT_THAT(store.solved_exercises("Ann").value(), testing::ElementsAre("gomoku-2-1"));
  EXPECT_EQ(scores(), (Scores{{"Ann", 10}}));
  ASSERT_TRUE(store.delete_profile("Ann"));
  ASSERT_TRUE(store.enrol("Ann"));
  EXPECT_TRUE(store.solved_exercises("Ann")->empty());
}

TEST_F(Database, OfVersion1TakesASeat) {
  std::filesystem::copy(data_file("version-1/noughts.db"), folder.path());
  ASSERT_TRUE(store.keep_seat({"http://127.0.0.1:1", "id", "token"}));
  EXPECT_EQ(store.list_seats(9)->size(), 1U);
  EXPECT_EQ(write_scores(scores()), contents(data_file("version-1/dat.txt")));
}

TEST(Settings, KeepWhatOthersWrote) {
  const TempFolder folder;
  Settings first(folder.path());
  folder.write("settings.json", "\uFEFF{\"size\": 3, // a comment\r\n \"language\": \"en\"}");
  ASSERT_TRUE(first.set("language", "pl"));
  const Settings second(folder.path());
  EXPECT_EQ(second.get("language"), "pl");
  EXPECT_EQ(second.get("size"), "3");
  EXPECT_EQ(second.get("theme"), std::nullopt);
}

TEST(Settings, OpenHoweverTheyWereSaved) {
  const TempFolder folder;
  std::string wide;
  for (const char16_t unit : std::u16string_view(uR"({"name": "Boż"})")) {
    wide += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  }
  const std::string legacy = "{\"name\": \"Bo\xBF\"}";
  for (const std::string& bytes :
       {wide, "\xFF\xFE" + wide, legacy, std::string("// caf\xE9\n{\"name\": \"Boż\"}")}) {
    folder.write("settings.json", bytes);
    const Settings settings(folder.path());
    EXPECT_EQ(settings.get("name"), "Boż");
    EXPECT_EQ(settings.problem().has_value(), bytes == legacy);
  }
}

TEST(Settings, ACommentNeitherAddsNorHidesNesting) {
  const TempFolder folder;
  const std::string opening(100'000, '[');
  const std::string closing(opening.size(), ']');
  for (const std::string& comment : {std::string("// 5\" wide\n"), std::string("/*/ \" **/"),
                                     "/*" + opening + "*/", "//" + closing + '\r'}) {
    folder.write("settings.json", fmt::format(R"({{{} "name": "//{}"}})", comment, opening));
    EXPECT_EQ(Settings(folder.path()).get("name"), "//" + opening);
    folder.write("settings.json",
                 fmt::format(R"({{{} "a": {}{}, "b": 1, "c": 2}})", comment, opening, closing));
    EXPECT_TRUE(Settings(folder.path()).problem());
  }
}

TEST(Settings, ADamagedFileIsNamedAndKept) {
  const TempFolder folder;
  const std::string path = folder.write("settings.json", "{\"language\": ");
  Settings settings(folder.path());
  EXPECT_THAT(render(settings.problem().value()), HasSubstr(path));
  EXPECT_FALSE(settings.set("language", "pl"));
  EXPECT_EQ(settings.get("language"), "pl");
  EXPECT_EQ(contents(path), "{\"language\": ");
}

}  // namespace
}  // namespace noughts::test
