#include "table/table.hpp"

#include <set>

#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Plan ann_against_hard{.player = {.name = "Ann"}, .opponent = {.computer = Bot::hard}};

class Tables : public WithStore {
 protected:
  /// Plays the computer's moves too, as if it had chosen them.
  static void play_all(Table& table, std::string_view moves) {
    for (const std::string& name : split(moves, ' ')) {
      if (const auto question = table.question()) {
        table.accept({cell(name), question->revision});
      } else {
        ASSERT_TRUE(table.place(cell(name))) << name;
      }
    }
  }

  static std::string said(Table& table) {
    std::string text;
    for (const Notice& notice : table.take_notices()) text += render(notice.text) + '\n';
    return text;
  }

  Table resume() {
    return {store, load_game(store, list_unfinished(store, 1)->at(0).id).value(), Random(0)};
  }
};

TEST_F(Tables, SayTheStakesBeforeTheFirstMove) {
  for (const auto& [plan, stakes] :
       {std::pair{ann_against_hard,
                  "A win earns 50 points. With undo or a hint, the game earns none."},
        {{.opponent = {.computer = Bot::hard}}, "no nickname"},
        {{.player = {.name = "Ann"}}, "two-player"},
        {{.rules = game("4x4k3"), .opponent = {.computer = Bot::hard}}, "custom board"}}) {
    Table table(store, plan, Random(1));
    EXPECT_THAT(said(table), HasSubstr(stakes));
  }
  EXPECT_TRUE(list_games(store, 1)->empty()) << "a game with no move is not worth keeping";
}

TEST_F(Tables, DrawMarksAndBeginnerAndSaySo) {
  Plan plan = ann_against_hard;
  plan.players_mark = plan.first = std::nullopt;
  std::set<std::pair<Mark, Mark>> seen;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Table table(store, plan, Random(seed));
    seen.emplace(table.game().acting_person(), table.game().setup().first);
    EXPECT_EQ(count(said(table), "at random"), 2U);
  }
  EXPECT_EQ(seen.size(), 4U);
}

TEST_F(Tables, TakeNoMoveWhileTheComputerThinksAndDropAStaleAnswer) {
  Table table(store, ann_against_hard, Random(1));
  play_all(table, "b2");
  const MoveReply stale = think(table.question().value());
  EXPECT_EQ(error_of(table.place(cell("a1"))), "It is not your turn.");
  table.undo();
  play_all(table, "b2");
  table.accept(stale);
  EXPECT_EQ(table.game().progress().played, 1U);
  table.accept(think(table.question().value()));
  EXPECT_EQ(table.game().progress().played, 2U);
}

TEST(Thinking, MasterKeepsToTheTimeOfItsQuestionAndToACancel) {
  const Position start = position("ultimate", "e5");
  MoveRequest question{.position = start, .bot = Bot::master, .random = Random(1), .time = {}};
  const Cell hurried = think(question).cell;
  EXPECT_FALSE(start.check(hurried));

  static const std::stop_source cancelled;  // GCC 12 takes a local one for uninitialised.
  cancelled.request_stop();
  question.time = std::chrono::hours(1);
  EXPECT_EQ(think(question, cancelled.get_token()).cell, hurried);
}

TEST_F(Tables, KeepTheDatabaseInStepThroughUndoAndRedo) {
  Table table(store, {.rules = gomoku}, Random(1));
  Random random(6);
  for (int step = 0; step < 150; ++step) {
    const int choice = random.below(5);
    if (choice == 0) table.redo();
    if (choice == 1 || choice == 2) table.undo();
    if (choice > 2) table.place({random.below(15), random.below(15)});
    if (table.is_under_way()) {
      ASSERT_EQ(resume().game().progress(), table.game().progress());
    }
  }
}

TEST_F(Tables, ShowPointsLiveAndAwardThemWithTheResult) {
  Plan plan = ann_against_hard;
  plan.rules = UltimateRules::standard;
  Table table(store, plan, Random(1));
  play_all(table, x_takes_a_board);
  EXPECT_EQ(table.current().points(), 8);
  EXPECT_EQ(scores(), (Scores{{"Ann", 0}}));
  ASSERT_TRUE(table.resign());
  EXPECT_THAT(said(table), HasSubstr("O wins. O: 3 X: 0\nAnn earns 8 ranking points."));
  EXPECT_FALSE(table.resign());
  EXPECT_EQ(scores(), (Scores{{"Ann", 8}}));
}

TEST_F(Tables, ASeriesLeftBetweenGamesGoesOnWithTheOtherBeginner) {
  Table first(store, {.games = 2}, Random(1));
  play_all(first, x_wins_classic);
  Table second = resume();
  EXPECT_EQ(second.game().setup().first, Mark::o);
  play_all(second, x_wins_classic);
  EXPECT_THAT(said(second), HasSubstr("O wins. O: 3 X: 3\nThe series is a draw."));
  EXPECT_TRUE(list_unfinished(store, 1)->empty());

  second.play_on();
  EXPECT_EQ(second.game().setup().first, Mark::x);
  EXPECT_EQ(second.current().series, Series{.games = 2});
}

TEST_F(Tables, DiscardingIsALossThatEndsTheSeries) {
  Plan plan = ann_against_hard;
  plan.games = 3;
  Table table(store, plan, Random(1));
  play_all(table, x_wins_classic);
  ASSERT_TRUE(table.discard());
  EXPECT_FALSE(table.is_under_way());
  EXPECT_EQ(list_games(store, 9)->size(), 1U);
  EXPECT_EQ(tallies("Ann"), (std::vector<Tally>{{{Bot::hard}, 1, 0, 1}}));
}

TEST_F(Tables, PlayOnUnsavedSayItOnceAndCatchUp) {
  Store blocked(folder.write("file", "") + "/data");
  Table table(blocked, ann_against_hard, Random(1));
  play_all(table, "a1 a2 b1");
  EXPECT_EQ(count(said(table), "not being saved"), 1U);

  std::filesystem::remove(folder / "file");
  play_all(table, "b2 c1");
  EXPECT_THAT(said(table), HasSubstr("Saving works again."));
  EXPECT_EQ(load_game(blocked, 1)->game.progress(), table.game().progress());
  EXPECT_EQ(ranking(blocked), (Scores{{"Ann", 50}}));
}

TEST_F(Tables, ClaimNoPointsThatWereNotSaved) {
  Store blocked(folder.write("file", "") + "/data");
  Table table(blocked, ann_against_hard, Random(1));
  play_all(table, x_wins_classic);
  EXPECT_THAT(said(table), AllOf(HasSubstr("could not be saved"), Not(HasSubstr("Ann earns"))));
}

TEST_F(Tables, TryAgainToSaveAResultBeforeTheNextGame) {
  Store blocked(folder.write("file", "") + "/data");
  Table table(blocked, ann_against_hard, Random(1));
  play_all(table, x_wins_classic);
  std::filesystem::remove(folder / "file");
  table.play_on();
  EXPECT_EQ(ranking(blocked), (Scores{{"Ann", 50}}));
}

TEST_F(Tables, ASeriesFollowsARenamedPlayer) {
  Plan plan = ann_against_hard;
  plan.games = 3;
  Table table(store, plan, Random(1));
  play_all(table, "a1");
  rename_profile(store, "Ann", "Anna");
  for (table.resign(); table.has_next_game(); table.resign()) table.play_on();
  EXPECT_EQ(scores(), (Scores{{"Anna", 0}}));
  EXPECT_EQ(tallies("Anna").at(0).losses, 3);
}

TEST_F(Tables, AGameWithNoMoveCanBeKeptAndDiscardingItIsNoLoss) {
  Table(store, ann_against_hard, Random(1)).keep();
  ASSERT_TRUE(resume().discard());
  EXPECT_TRUE(list_games(store, 1)->empty());
  EXPECT_TRUE(tallies("Ann").empty());
}

TEST_F(Tables, TwoComputersAreSavedInBatchesAndReportOnlyWhatIsSaved) {
  Table table(store, {game("100x100k64"), {Bot::random}, {Bot::random}}, Random(1));
  std::size_t reported = 0;
  for (int move = 0; move < 600; ++move) {
    table.accept(think(table.question().value()));
    reported += count(said(table), " plays ");
  }
  EXPECT_EQ(reported, 500U);
  EXPECT_EQ(resume().game().progress().played, 500U);
  table.keep();
  EXPECT_EQ(count(said(table), " plays "), 100U);
  EXPECT_EQ(resume().game().progress().played, 600U);
}

TEST_F(Tables, SayWhenAnotherProgramTookTheGame) {
  Table here(store, ann_against_hard, Random(1));
  play_all(here, "a1 a2");
  Table there = resume();
  play_all(there, "b1");
  play_all(here, "c3");
  EXPECT_THAT(said(here), HasSubstr("as a copy"));
  EXPECT_EQ(list_games(store, 9)->size(), 2U);
}

}  // namespace
}  // namespace noughts::test
