#include "session/local_session.hpp"

#include <set>

#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Plan ann_against_hard{.player = {.name = "Ann"}, .opponent = {.computer = Bot::hard}};

class LocalSessions : public WithStore {
 protected:
  /// Plays the computer's moves too, as if it had chosen them.
  static void play_all(LocalSession& session, std::string_view moves) {
    for (const std::string& name : split(moves, ' ')) {
      if (const auto request = session.search_request()) {
        session.accept({cell(name), request->revision});
      } else {
        ASSERT_TRUE(session.place(cell(name))) << name;
      }
    }
  }

  static std::string said(LocalSession& session) {
    std::string text;
    for (const Notice& notice : session.take_notices()) text += render(notice.text) + '\n';
    return text;
  }

  LocalSession resume() {
    return {store, store.load_game(store.list_unfinished(1)->at(0).id).value(), Random(0)};
  }
};

TEST_F(LocalSessions, SayTheStakesBeforeTheFirstMove) {
  for (const auto& [plan, stakes] :
       {std::pair{ann_against_hard,
                  "A win earns 50 points. With undo or a hint, the game earns none."},
        {{.opponent = {.computer = Bot::hard}}, "no nickname"},
        {{.player = {.name = "Ann"}}, "two-player"},
        {{.rules = game("4x4k3"), .opponent = {.computer = Bot::hard}}, "custom board"}}) {
    LocalSession session(store, plan, Random(1));
    EXPECT_THAT(said(session), HasSubstr(stakes));
  }
  EXPECT_TRUE(store.list_games(1)->empty()) << "a game with no move is not worth keeping";
}

TEST_F(LocalSessions, DrawMarksAndBeginnerAndSaySo) {
  Plan plan = ann_against_hard;
  plan.players_mark = plan.first = std::nullopt;
  std::set<std::pair<Mark, Mark>> seen;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    LocalSession session(store, plan, Random(seed));
    seen.emplace(session.game().mark_of(session.game().acting_person()),
                 session.game().setup().first);
    EXPECT_EQ(count(said(session), "at random"), 2U);
  }
  EXPECT_EQ(seen.size(), 4U);
}

TEST_F(LocalSessions, TakeNoMoveWhileTheComputerThinksAndDropAStaleAnswer) {
  LocalSession session(store, ann_against_hard, Random(1));
  play_all(session, "b2");
  const SearchReply stale = think(session.search_request().value());
  EXPECT_EQ(error_of(session.place(cell("a1"))), "It is not your turn.");
  session.act(Action::takeback);
  play_all(session, "b2");
  session.accept(stale);
  EXPECT_EQ(session.game().progress().played, 1U);
  session.accept(think(session.search_request().value()));
  EXPECT_EQ(session.game().progress().played, 2U);
}

TEST(Thinking, MasterKeepsToTheTimeOfItsRequestAndToACancel) {
  const Position start = position("ultimate", "e5");
  SearchRequest request{.position = start, .bot = Bot::master, .random = Random(1), .time = {}};
  const Cell hurried = think(request).cell;
  EXPECT_FALSE(start.check(hurried));

  static const std::stop_source cancelled;  // GCC 12 takes a local one for uninitialised.
  cancelled.request_stop();
  request.time = std::chrono::hours(1);
  EXPECT_EQ(think(request, cancelled.get_token()).cell, hurried);
}

TEST_F(LocalSessions, KeepTheDatabaseInStepThroughUndoAndRedo) {
  LocalSession session(store, {.rules = gomoku}, Random(1));
  Random random(6);
  for (int step = 0; step < 150; ++step) {
    const int choice = random.below(5);
    if (choice == 0) session.act(Action::redo);
    if (choice == 1 || choice == 2) session.act(Action::takeback);
    if (choice > 2) session.place({random.below(15), random.below(15)});
    if (session.is_under_way()) {
      ASSERT_EQ(resume().game().progress(), session.game().progress());
    }
  }
}

TEST_F(LocalSessions, ShowPointsLiveAndAwardThemWithTheResult) {
  Plan plan = ann_against_hard;
  plan.rules = UltimateRules::standard;
  LocalSession session(store, plan, Random(1));
  play_all(session, x_takes_a_board);
  EXPECT_EQ(session.current().points(), 8);
  EXPECT_EQ(scores(), (Scores{{"Ann", 0}}));
  ASSERT_TRUE(session.act(Action::resign));
  EXPECT_THAT(said(session), HasSubstr("O wins. O: 3 X: 0\nAnn earns 8 ranking points."));
  EXPECT_FALSE(session.act(Action::resign));
  EXPECT_EQ(scores(), (Scores{{"Ann", 8}}));
  EXPECT_THAT(session.screen().board.small_boards,
              testing::Each(testing::Field(&SmallBoard::is_playable, false)));
}

TEST_F(LocalSessions, ASeriesLeftBetweenGamesGoesOnWithTheOtherBeginner) {
  LocalSession first(store, {.games = 2}, Random(1));
  play_all(first, x_wins_classic);
  LocalSession second = resume();
  EXPECT_EQ(second.game().setup().first, Mark::o);
  play_all(second, x_wins_classic);
  EXPECT_THAT(said(second), HasSubstr("O wins. O: 3 X: 3\nThe series is a draw."));
  EXPECT_TRUE(store.list_unfinished(1)->empty());

  second.act(Action::rematch);
  EXPECT_EQ(second.game().setup().first, Mark::x);
  EXPECT_EQ(second.current().series, Series{.games = 2});
}

TEST_F(LocalSessions, DiscardingIsALossThatEndsTheSeries) {
  Plan plan = ann_against_hard;
  plan.games = 3;
  LocalSession session(store, plan, Random(1));
  play_all(session, x_wins_classic);
  ASSERT_TRUE(session.act(Action::cancel));
  EXPECT_FALSE(session.is_under_way());
  EXPECT_EQ(store.list_games(9)->size(), 1U);
  EXPECT_EQ(tallies("Ann"), (std::vector<Tally>{{{Bot::hard}, 1, 0, 1}}));
}

TEST_F(LocalSessions, PlayOnUnsavedSayItOnceAndCatchUp) {
  Store blocked(folder.write("file", "") + "/data");
  LocalSession session(blocked, ann_against_hard, Random(1));
  play_all(session, "a1 a2 b1");
  EXPECT_EQ(count(said(session), "not being saved"), 1U);

  std::filesystem::remove(folder / "file");
  play_all(session, "b2 c1");
  EXPECT_THAT(said(session), HasSubstr("Saving works again."));
  EXPECT_EQ(blocked.load_game(1)->game.progress(), session.game().progress());
  EXPECT_EQ(blocked.ranking(), (Scores{{"Ann", 50}}));
}

TEST_F(LocalSessions, ClaimNoPointsThatWereNotSaved) {
  Store blocked(folder.write("file", "") + "/data");
  LocalSession session(blocked, ann_against_hard, Random(1));
  play_all(session, x_wins_classic);
  EXPECT_THAT(said(session), AllOf(HasSubstr("could not be saved"), Not(HasSubstr("Ann earns"))));
}

TEST_F(LocalSessions, TryAgainToSaveAResultBeforeTheNextGame) {
  Store blocked(folder.write("file", "") + "/data");
  LocalSession session(blocked, ann_against_hard, Random(1));
  play_all(session, x_wins_classic);
  std::filesystem::remove(folder / "file");
  session.act(Action::rematch);
  EXPECT_EQ(blocked.ranking(), (Scores{{"Ann", 50}}));
}

TEST_F(LocalSessions, ASeriesFollowsARenamedPlayer) {
  Plan plan = ann_against_hard;
  plan.games = 3;
  LocalSession session(store, plan, Random(1));
  play_all(session, "a1");
  store.rename_profile("Ann", "Anna");
  for (session.act(Action::resign); session.current().has_next_game(); session.act(Action::resign))
    session.act(Action::rematch);
  EXPECT_EQ(scores(), (Scores{{"Anna", 0}}));
  EXPECT_EQ(tallies("Anna").at(0).losses, 3);
}

TEST_F(LocalSessions, AGameWithNoMoveCanBeKeptAndDiscardingItIsNoLoss) {
  LocalSession(store, ann_against_hard, Random(1)).keep();
  ASSERT_TRUE(resume().act(Action::cancel));
  EXPECT_TRUE(store.list_games(1)->empty());
  EXPECT_TRUE(tallies("Ann").empty());
}

TEST_F(LocalSessions, TwoComputersAreSavedInBatchesAndReportOnlyWhatIsSaved) {
  LocalSession session(store, {game("100x100k64"), {Bot::random}, {Bot::random}}, Random(1));
  std::size_t reported = 0;
  for (int move = 0; move < 600; ++move) {
    session.accept(think(session.search_request().value()));
    reported += count(said(session), " plays ");
  }
  EXPECT_EQ(reported, 500U);
  EXPECT_EQ(resume().game().progress().played, 500U);
  session.keep();
  EXPECT_EQ(count(said(session), " plays "), 100U);
  EXPECT_EQ(resume().game().progress().played, 600U);
}

TEST_F(LocalSessions, SayWhenAnotherProgramTookTheGame) {
  LocalSession here(store, ann_against_hard, Random(1));
  play_all(here, "a1 a2");
  LocalSession there = resume();
  play_all(there, "b1");
  play_all(here, "c3");
  EXPECT_THAT(said(here), HasSubstr("as a copy"));
  EXPECT_EQ(store.list_games(9)->size(), 2U);
}

TEST_F(LocalSessions, AComputersIllegalMoveIsRefusedAndItResigns) {
  LocalSession session(store, ann_against_hard, Random(1));
  play_all(session, "b2 b2");
  EXPECT_EQ(session.game().progress().played, 1U);
  EXPECT_EQ(session.game().verdict(), (Verdict{Outcome::x_wins, Ending::resignation}));
}

TEST_F(LocalSessions, FollowTheResultsOfAMatchedPlayerWithOrWithoutAName) {
  for (const std::string name : {"Ann", ""}) {
    LocalSession session(store, matched(store, {.player = {.name = name}}), Random(1));
    const int first = strength_of(Bot::hard, classic);
    EXPECT_EQ(session.game().setup().computer(Mark::o), at_level(first));
    play_all(session, "a1 b1 a2 b2 a3");
    EXPECT_THAT(said(session),
                HasSubstr("next game is against level " + std::to_string(first + 1)));
    ASSERT_TRUE(session.act(Action::rematch));
    EXPECT_EQ(session.game().setup().computer(Mark::o), at_level(first + 1));
    EXPECT_EQ(matching_level(store, name, gomoku), at_level(first)) << "each game has its own";
  }
}

TEST(Plans, SeatThePersonAsXToBeginAgainstTheBeginnersOpponentsAlone) {
  for (const Bot bot : all_bots) {
    const Plan plan = against({.players_mark = Mark::o, .first = Mark::o}, {.computer = bot});
    const auto usual = bot <= Bot::defensive ? std::optional(Mark::x) : std::nullopt;
    EXPECT_EQ(plan.players_mark, usual) << bot_name(bot);
    EXPECT_EQ(plan.first, usual) << bot_name(bot);
  }
}

}  // namespace
}  // namespace noughts::test
