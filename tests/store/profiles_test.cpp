#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using Profiles = WithStore;
using ScoreCopy = WithStore;

TEST_F(Profiles, ANewNameStartsAtZeroAndAKnownOneKeepsItsPoints) {
  store.import_scores(Scores{{"Ann", 70}});
  for (const char* name : {"Ann", "ann", "'; DROP TABLE x;--"}) ASSERT_TRUE(store.enrol(name));
  EXPECT_EQ(scores(), (Scores{{"Ann", 70}, {"'; DROP TABLE x;--", 0}, {"ann", 0}}));
  EXPECT_EQ(store.ranking(1, 2), (Scores{{"ann", 0}}));
}

TEST_F(Profiles, AnImportOnlyRaises) {
  EXPECT_EQ(store.import_scores(Scores{{"Ann", 70}, {"Bo", 5}}), 2);
  const Scores file{{"Ann", 10}, {"Bo", 9}, {"Cy", 3}, {"Cy", 1}};
  EXPECT_EQ(store.import_scores(file), 2);
  const std::string bytes = contents(store.database_path());
  EXPECT_EQ(store.import_scores(file), 0);
  EXPECT_EQ(contents(store.database_path()), bytes);
  EXPECT_EQ(scores(), (Scores{{"Ann", 70}, {"Bo", 9}, {"Cy", 3}}));
}

TEST_F(Profiles, PointsStopAtWhatTheScoreFileCanHold) {
  store.import_scores(Scores{{"Ann", most_points - 1}});
  save(anns_game(x_wins_classic));
  EXPECT_EQ(scores(), (Scores{{"Ann", most_points}}));
}

TEST_F(Profiles, CountResultsAgainstEachOpponent) {
  for (const auto moves : {x_wins_classic, drawn_classic, o_wins_classic, o_wins_classic})
    save(anns_game(moves));
  SavedGame friendly{Game({}), {"Bo", "Ann"}};
  play(friendly.game, x_wins_classic);
  save(friendly);
  EXPECT_EQ(tallies("Ann"),
            (std::vector<Tally>{{{Bot::hard}, 1, 1, 2}, {{.name = "Bo"}, 0, 0, 1}}));
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}, {"Bo", 0}}));

  ASSERT_TRUE(store.delete_profile("Bo"));
  EXPECT_EQ(tallies("Ann").back(), (Tally{{}, 0, 0, 1}));
  EXPECT_EQ(store.list_games(1)->front().record.players.x, Player{});
}

TEST_F(Profiles, ARenameCarriesPointsAndGamesEvenInMidGame) {
  SavedGame running = save(anns_game("a1 a2 b1 b2"));
  store.enrol("Bo");
  EXPECT_EQ(error_of(store.rename_profile("Ann", "Bo")), "The name Bo is taken.");
  EXPECT_EQ(error_of(store.rename_profile("Cy", "Di")), "There is no player called Cy.");
  ASSERT_TRUE(store.rename_profile("Ann", "Anna"));
  play(running.game, "c1");
  save(running);
  EXPECT_EQ(scores(), (Scores{{"Anna", 50}, {"Bo", 0}}));
  EXPECT_EQ(store.load_game(running.slot.id)->names.one, "Anna");
}

TEST_F(ScoreCopy, FollowsEveryChangeOfNamesOrPoints) {
  store.enrol("Bożena");
  EXPECT_EQ(contents(folder / "dat.txt"), "Bożena:0\n");
  save(anns_game(x_wins_classic));
  EXPECT_EQ(contents(folder / "dat.txt"), "Ann:50\nBożena:0\n");
  store.rename_profile("Ann", "Ola");
  store.delete_profile("Bożena");
  EXPECT_EQ(contents(folder / "dat.txt"), "Ola:50\n");
  store.delete_profile("Ola");
  EXPECT_EQ(contents(folder / "dat.txt"), "");
}

TEST_F(ScoreCopy, OneFoundInANewFolderIsImportedFirstAndOnce) {
  folder.write("dat.txt", "Ann:7\r\nBo\xBF:9\r\n");
  EXPECT_EQ(scores(), (Scores{{"Boż", 9}, {"Ann", 7}}));
  EXPECT_THAT(render(store.take_notices().at(1)), HasSubstr("Imported 2 scores"));
  EXPECT_EQ(contents(folder / "dat-1.txt"), "Ann:7\r\nBo\xBF:9\r\n") << "for --encoding";
  EXPECT_EQ(contents(folder / "dat.txt"), "Boż:9\nAnn:7\n");

  folder.write("dat.txt", "Ann:1000\n");
  Store later(folder.path());
  EXPECT_EQ(later.ranking(), scores());
}

TEST_F(ScoreCopy, OneThatSomeoneEditedIsKeptAside) {
  store.enrol("Ann");
  store.enrol("Bo");
  EXPECT_TRUE(store.take_notices().empty());
  folder.write("dat.txt", "Old:900\n");
  store.enrol("Cy");
  EXPECT_THAT(render(store.take_notices().at(0)), HasSubstr("dat-1.txt"));
  EXPECT_EQ(contents(folder / "dat-1.txt"), "Old:900\n");
}

TEST_F(ScoreCopy, ABadOneIsNamedAndKeptUntilItIsMended) {
  folder.write("dat.txt", "Ola:7\nBo:lots\n");
  save(anns_game(x_wins_classic));
  const auto notices = store.take_notices();
  ASSERT_EQ(notices.size(), 1U);
  EXPECT_THAT(render(notices[0]), HasSubstr("Line 2"));
  EXPECT_EQ(contents(folder / "dat.txt"), "Ola:7\nBo:lots\n");

  folder.write("dat.txt", "Ola:7\n");
  Store later(folder.path());
  EXPECT_EQ(later.ranking(), (Scores{{"Ann", 50}, {"Ola", 7}}));
}

TEST_F(ScoreCopy, OneThatCouldNotBeWrittenIsWrittenNextTime) {
  store.enrol("Ann");
  std::filesystem::remove(folder / "dat.txt");
  std::filesystem::create_directory(folder / "dat.txt");
  save(anns_game(x_wins_classic));
  EXPECT_THAT(render(store.take_notices().at(0)), HasSubstr("dat.txt"));

  std::filesystem::remove(folder / "dat.txt");
  folder.write("dat.txt", "Ann:0\n");
  Store later(folder.path());
  ASSERT_TRUE(later.ranking());
  EXPECT_EQ(contents(folder / "dat.txt"), "Ann:50\n");
}

}  // namespace
}  // namespace noughts::test
