#include "library/with_library.hpp"

namespace noughts::test {
namespace {

using Profiles = WithLibrary;

TEST_P(Profiles, ANewNameStartsAtZeroAndAKnownOneKeepsItsPoints) {
  library.import_scores(Scores{{"Ann", 70}});
  for (const char* name : {"Ann", "ann", "'; DROP TABLE x;--"}) ASSERT_TRUE(library.enrol(name));
  EXPECT_EQ(scores(), (Scores{{"Ann", 70}, {"'; DROP TABLE x;--", 0}, {"ann", 0}}));
  EXPECT_EQ(library.ranking(1, 2), (Scores{{"ann", 0}}));
}

TEST_P(Profiles, AnImportOnlyRaises) {
  EXPECT_EQ(library.import_scores(Scores{{"Ann", 70}, {"Bo", 5}}), 2);
  const Scores file{{"Ann", 10}, {"Bo", 9}, {"Cy", 3}, {"Cy", 1}};
  EXPECT_EQ(library.import_scores(file), 2);
  EXPECT_EQ(library.import_scores(file), 0);
  EXPECT_EQ(scores(), (Scores{{"Ann", 70}, {"Bo", 9}, {"Cy", 3}}));
}

TEST_P(Profiles, PointsStopAtWhatTheScoreFileCanHold) {
  library.import_scores(Scores{{"Ann", most_points - 1}});
  save(anns_game(x_wins_classic));
  EXPECT_EQ(scores(), (Scores{{"Ann", most_points}}));
}

TEST_P(Profiles, CountResultsAgainstEachOpponent) {
  for (const auto moves : {x_wins_classic, drawn_classic, o_wins_classic, o_wins_classic})
    save(anns_game(moves));
  SavedGame friendly{Game({}), {"Bo", "Ann"}};
  play(friendly.game, x_wins_classic);
  save(friendly);
  EXPECT_EQ(tallies("Ann"),
            (std::vector<Tally>{{{Bot::hard}, 1, 1, 2}, {{.name = "Bo"}, 0, 0, 1}}));
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}, {"Bo", 0}}));

  ASSERT_TRUE(library.delete_profile("Bo"));
  EXPECT_EQ(tallies("Ann").back(), (Tally{{}, 0, 0, 1}));
  EXPECT_EQ(library.list_games(1)->front().record.players.x, Player{});
}

TEST_P(Profiles, ARenameCarriesPointsAndGamesEvenInMidGame) {
  SavedGame running = save(anns_game("a1 a2 b1 b2"));
  library.enrol("Bo");
  EXPECT_EQ(error_of(library.rename_profile("Ann", "Bo")), "The name Bo is taken.");
  EXPECT_EQ(error_of(library.rename_profile("Cy", "Di")), "There is no player called Cy.");
  ASSERT_TRUE(library.rename_profile("Ann", "Anna"));
  play(running.game, "c1");
  save(running);
  EXPECT_EQ(scores(), (Scores{{"Anna", 50}, {"Bo", 0}}));
  EXPECT_EQ(library.load_game(running.slot.id)->names.one, "Anna");
}

TEST_P(Profiles, SolvedExercisesFollowARenameAndGoWithTheProfile) {
  for (const char* id : {"gomoku-2-1", "ultimate-lesson", "gomoku-2-1"})
    ASSERT_TRUE(library.note_solved("Ann", id));
  ASSERT_TRUE(library.rename_profile("Ann", "Anna"));
  EXPECT_THAT(library.solved_exercises("Anna").value(),
              ElementsAre("gomoku-2-1", "ultimate-lesson"));
  ASSERT_TRUE(library.delete_profile("Anna"));
  ASSERT_TRUE(library.enrol("Anna"));
  EXPECT_TRUE(library.solved_exercises("Anna")->empty());
}

TEST_P(Profiles, AnAvatarFollowsARenameAndGoesWithTheProfile) {
  const Avatar cat{"cat", "#d9480f"};
  EXPECT_EQ(library.avatar_of("Ann"), Avatar{});
  EXPECT_EQ(scores(), Scores{}) << "asking enrols nobody";
  ASSERT_TRUE(library.set_avatar("Ann", cat));
  save(anns_game(x_wins_classic));
  ASSERT_TRUE(library.rename_profile("Ann", "Anna"));
  EXPECT_EQ(library.find_profile("Anna")->avatar, cat);
  ASSERT_TRUE(library.set_avatar("Anna", {.picture = "owl"}));
  EXPECT_EQ(library.avatar_of("Anna"), Avatar{.picture = "owl"});
  EXPECT_EQ(scores(), (Scores{{"Anna", 50}}));
  ASSERT_TRUE(library.delete_profile("Anna"));
  ASSERT_TRUE(library.enrol("Anna"));
  EXPECT_EQ(library.avatar_of("Anna"), Avatar{});
}

TEST_P(Profiles, AnAvatarThatNoFileCouldCarryIsRefused) {
  for (const std::string& picture : {std::string("Cat"), {"../cat"}, std::string(25, 'a')})
    EXPECT_THAT(error_of(library.set_avatar("Ann", {picture, ""})), HasSubstr("A picture is"));
  for (const char* colour : {"red", "#fff", "#12345g", "1234567"})
    EXPECT_THAT(error_of(library.set_avatar("Ann", {"", colour})), HasSubstr("#rrggbb"));
  EXPECT_EQ(scores(), Scores{});
}

INSTANTIATE_TEST_SUITE_P(Each, Profiles, every_library, name_of_library);

}  // namespace
}  // namespace noughts::test
