#include "library/with_library.hpp"

namespace noughts::test {
namespace {

using Merging = WithLibrary;

constexpr std::pair nothing_changed{0, 0};

SavedGame seeded(std::uint64_t seed, std::string_view moves, const char* name = "Ann") {
  SavedGame saved{Game({.computers = {.two = Bot::hard}, .seed = seed}), {.one = name}};
  play(saved.game, moves);
  return saved;
}

TEST_P(Merging, AddsUpWhatEachEarnedAndCountsTheSharedOnce) {
  save(seeded(1, x_wins_classic));
  carry(library, other);
  save(seeded(2, x_wins_classic));
  save_in(other, seeded(3, x_wins_classic));
  save_in(other, seeded(4, o_wins_classic));
  library.note_solved("Ann", "here");
  other.note_solved("Ann", "there");

  EXPECT_EQ(carry(other, library), std::pair(1, 2));
  EXPECT_EQ(carry(other, library), nothing_changed);
  EXPECT_EQ(carry(library, other), std::pair(1, 1));
  for (Library* each : {&library, &other}) {
    EXPECT_EQ(each->ranking(), (Scores{{"Ann", 150}}));
    EXPECT_EQ(each->find_profile("Ann")->tallies, (Tallies{{{Bot::hard}, 3, 0, 1}}));
    EXPECT_THAT(each->solved_exercises("Ann").value(), ElementsAre("here", "there"));
  }
}

TEST_P(Merging, KeepsOnesOwnAvatarAndFillsInWhatWasNotChosen) {
  library.set_avatar("Ann", {.picture = "cat"});
  other.set_avatar("Ann", {"owl", "#112233"});
  other.set_avatar("Bo", {"fox", "#445566"});
  EXPECT_EQ(carry(other, library), std::pair(2, 0));
  EXPECT_EQ(library.avatar_of("Ann"), (Avatar{"cat", "#112233"}));
  EXPECT_EQ(library.avatar_of("Bo"), (Avatar{"fox", "#445566"}));
  EXPECT_EQ(carry(other, library), nothing_changed);
  EXPECT_EQ(carry(library, other), nothing_changed);
}

TEST_P(Merging, AContinuedGameReplacesItsShorterSelfAndNeverTheReverse) {
  save(anns_game("a1 a2"));
  const std::string old_file = exported(library);
  carry(library, other);
  continue_in(other, 1, "b1 b2");
  EXPECT_EQ(carry(other, library), std::pair(0, 1));
  ASSERT_TRUE(import_data(library, "old", old_file, {}));
  EXPECT_EQ(library.load_game(1)->game.progress().played, 4U);

  continue_in(other, 1, "c1");
  carry(other, library);
  EXPECT_EQ(ids(library.list_games(9)), std::vector<GameId>{1});
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}}));
}

TEST_P(Merging, AGameThatWentTwoWaysBecomesTwo) {
  save(anns_game("a1 a2"));
  carry(library, other);
  continue_in(library, 1, "b1 b2");
  continue_in(other, 1, "c3 b2");
  carry(other, library);
  EXPECT_EQ(library.load_game(1)->record(), anns_game("a1 a2 b1 b2").record());
  EXPECT_EQ(library.load_game(2)->record(), anns_game("a1 a2 c3 b2").record());
}

TEST_P(Merging, ASeriesGoesOnWhereTheOtherLeftIt) {
  SavedGame first = anns_game("a1 a2 b1 b2");
  first.series.games = 3;
  save(first);
  carry(library, other);
  first = other.load_game(1).value();
  play(first.game, "c1");
  SavedGame next = first.sequel().value();
  ASSERT_TRUE(other.save_game(first, 4, &next));

  carry(other, library);
  ASSERT_EQ(ids(library.list_unfinished(9)), std::vector<GameId>{2});
  EXPECT_EQ(library.load_game(2)->series, (Series{3, 1, {.one = 3}}));
  EXPECT_EQ(library.load_game(2)->game.setup(), next.game.setup());
}

TEST_P(Merging, ASessionWithTheOlderStateGoesOnAsACopy) {
  SavedGame open = save(anns_game("a1 a2 b1 b2"));
  carry(library, other);
  continue_in(other, 1, "c1");
  carry(other, library);
  play(open.game, "c1");
  EXPECT_EQ(save(open).origin, Origin::copy);
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}}));
}

TEST_P(Merging, AnOlderGameDoesNotPushAsideTheOneBeingPlayed) {
  save_in(other, seeded(1, "a1"));
  save(seeded(2, "a1"));
  carry(other, library);
  EXPECT_EQ(ids(library.list_unfinished(9)), (std::vector<GameId>{1, 2}));
  save_in(other, seeded(3, "a1"));
  carry(other, library);
  EXPECT_EQ(ids(library.list_unfinished(9)), (std::vector<GameId>{3, 1, 2}));
}

TEST_P(Merging, FollowsARenameAndSaysSo) {
  save(seeded(1, x_wins_classic));
  save(seeded(2, "a1 a2"));
  carry(library, other);
  ASSERT_TRUE(library.rename_profile("Ann", "Anna"));
  continue_in(other, 2, "b1 b2 c1");
  const auto report = import_data(library, "file", exported(other), {});
  EXPECT_EQ(render(report.value().notices.at(0)), "The file's Ann is called Anna here.");
  EXPECT_EQ(scores(), (Scores{{"Anna", 100}}));
  EXPECT_EQ(ids(library.list_games(9)), (std::vector<GameId>{2, 1}));
  EXPECT_EQ(library.load_game(2)->names.one, "Anna");
}

TEST_P(Merging, TwoPeoplesGamesWithOneSeedStayApart) {
  save(seeded(1, "a1 a2"));
  save_in(other, seeded(1, x_wins_classic, "Bo"));
  carry(other, library);
  EXPECT_EQ(library.load_game(1)->record(), seeded(1, "a1 a2").record());
  EXPECT_EQ(scores(), (Scores{{"Bo", 50}, {"Ann", 0}}));
}

TEST_P(Merging, ADeletedGameComesBackWithoutEarningAgain) {
  save(anns_game(x_wins_classic));
  carry(library, other);
  ASSERT_TRUE(library.delete_game(1));
  EXPECT_EQ(carry(other, library), std::pair(0, 1));
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}}));
  EXPECT_EQ(tallies("Ann"), (Tallies{{{Bot::hard}, 1, 0, 0}}));
}

TEST_P(Merging, AResultAgainstADeletedPlayerCountsOnce) {
  SavedGame friendly{Game({}), {"Ann", "Bo"}};
  play(friendly.game, x_wins_classic);
  save(friendly);
  carry(library, other);
  ASSERT_TRUE(library.delete_profile("Bo"));
  carry(other, library);
  EXPECT_EQ(tallies("Ann"), (Tallies{{{}, 1, 0, 0}}));
}

TEST_P(Merging, PointsThatAScoreFileBroughtAreNotDoubled) {
  save_in(other, anns_game(x_wins_classic));
  library.import_scores(other.ranking().value());
  const auto notices = [&] {
    return import_data(library, "", exported(other), {}).value().notices;
  };
  EXPECT_THAT(render(notices().at(0)), HasSubstr("were not added: 50."));
  EXPECT_TRUE(notices().empty());
  EXPECT_EQ(scores(), (Scores{{"Ann", 50}}));
}

TEST_P(Merging, AnOnlineGameIsKnownByItsIdOnTheServer) {
  library.save_online_game("shared", seeded(0, x_wins_classic));
  ++library_time;
  other.save_online_game("shared", seeded(0, x_wins_classic));
  EXPECT_EQ(carry(other, library), nothing_changed);
  ++library_time;
  other.save_online_game("rematch", seeded(0, x_wins_classic));
  EXPECT_EQ(carry(other, library), std::pair(0, 1));
  EXPECT_EQ(carry(other, library), nothing_changed);
}

INSTANTIATE_TEST_SUITE_P(Each, Merging, every_library, name_of_library);

}  // namespace
}  // namespace noughts::test
