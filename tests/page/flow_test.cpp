#include "page/local_page.hpp"
#include "support/exercises.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Flow = LocalPage;

TEST_F(Flow, ANewcomerIsPlayingInTwoTaps) {
  tab.press("Ultimate");
  tab.press("Start");
  EXPECT_EQ(tab.view().at("title"), "Ultimate");
  EXPECT_EQ(tab.view().at("layout"), "board");
}

TEST_F(Flow, TheTurnNamesTheBoardToPlayIn) {
  start_for_two("ultimate");
  tab.play("f6");
  EXPECT_EQ(tab.view().at("status"), "O's turn: the top right board");
  tab.play("g7");
  EXPECT_EQ(tab.view().at("status"), "X's turn: the bottom left board");
}

TEST_F(Flow, BlackBeginsWhicheverStonesThePlayerPicks) {
  for (int game = 0; game < 8; ++game) {
    tab.go("#new/gomoku/two");
    tab.press("Who begins?");
    tab.act("mark", std::to_string(game % 3));
    tab.press("Start");
    EXPECT_EQ(tab.view().at("status"), "Black's turn");
  }
}

TEST_F(Flow, BlackBeginsEveryGameOfASeriesAndStaysBlackAfterwards) {
  const auto black = [&] { return tab.report().at("look").at("pieces").at("o").at("art"); };
  start_for_two("gomoku", "Best of three");
  tab.play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
  tab.press("Next game");
  EXPECT_EQ(tab.view().at("status"), "Black's turn");
  EXPECT_THAT(dump(tab.view().at("notes")), HasSubstr("The players swap stones"));
  tab.play("h8");
  EXPECT_EQ(pieces(tab), "X O h8 ");
  EXPECT_EQ(black(), "black");
  tab.go("");
  EXPECT_THAT(dump(tab.view().at("blocks").at(0)), HasSubstr(R"("o":{"art":"black")"));
  tab.go("#games/2");
  EXPECT_EQ(black(), "black");
  tab.press("Analyse");
  EXPECT_EQ(black(), "black");
}

TEST_F(Flow, AReplyWaitsForItsPauseAndTapsMeanwhilePlayNothing) {
  start_against("Bunny");
  tab.play("b2");
  const std::int64_t pause = tab.errand("wait");
  EXPECT_EQ(tab.errands().at(pause).at("milliseconds"), 400);
  const std::int64_t job = tab.errand("think");
  tab.think(job, tab.errands().at(job).at("job"));
  tab.play("a1 c3");
  EXPECT_EQ(pieces(tab), "X b2 O ");
  EXPECT_EQ(tab.view().at("status"), "Bunny is thinking...");
  tab.reply(pause, Json::object());
  EXPECT_THAT(pieces(tab), testing::MatchesRegex("X b2 O [a-c][1-3] "));
}

TEST_F(Flow, ABoardDrawnAfterOnesOwnMoveIsStillToldAfterTheReply) {
  start_against("Bunny", "nine-in-one");
  int told = 0;
  while (!tab.view().contains("ending")) {
    tab.play(tab.view().at("board").at("sends").begin().key());
    const bool was_drawn = tab.view().at("board").contains("drawn");
    if (was_drawn) {
      EXPECT_EQ(tab.errands().at(tab.errand("wait")).at("milliseconds"), 1000);
    }
    const Json said = tab.view().at("notes");
    tab.settle();
    if (!was_drawn || tab.view().contains("ending")) continue;
    const std::string line = said.at(0).at("sentences").back();
    EXPECT_THAT(line, StartsWith("The die picks"));
    EXPECT_THAT(dump(tab.view().at("notes")), HasSubstr(line));
    ++told;
  }
  EXPECT_GT(told, 0);
}

TEST_F(Flow, AnotherOpponentInMidGameLeavesTheGameToContinue) {
  start_against("Bunny");
  play_both({"b2", "a1"});
  const std::string earlier = tab.route();
  tab.press("More");
  tab.press("Owl");
  EXPECT_EQ(tab.view().at("players").at(0).at("name"), "Owl");
  tab.go(earlier);
  EXPECT_EQ(pieces(tab), "X b2 O a1 ");
}

TEST_F(Flow, AGameThatEarnsPointsCannotBeAnalysedBeforeItsEnd) {
  sign_in("Ann");
  start_against("Bunny");
  play_both({"b2", "a1"});
  tab.go("#games/1");
  EXPECT_NO_THROW(tab.control("Continue"));
  EXPECT_ANY_THROW(tab.control("Analyse"));
}

TEST_F(Flow, ALongSeriesFromTheTerminalLeavesItsGameAndOpponentRemembered) {
  browser.kept["local"] = {{"game", "gomoku"}, {"opponent", "expert"}, {"games", 5}};
  const Tab later(browser, "#play");
  EXPECT_THAT(dump(later.view()), testing::AllOf(HasSubstr("Gomoku"), HasSubstr("Owl")));
}

TEST_F(Flow, ANoticeStaysOnTheScreenWhereItWasRead) {
  tab.go("#play/99");
  EXPECT_THAT(dump(tab.report().at("notices")), HasSubstr("99"));
  tab.press("Play now");
  EXPECT_FALSE(tab.report().contains("notices"));
}

TEST_F(Flow, APageWithNoServerOffersNoClub) {
  tab.send({{"type", "wake"}, {"surroundings", {{"hasServer", false}}}});
  EXPECT_THAT(dump(tab.view()),
              testing::Not(testing::AnyOf(HasSubstr("Club"), HasSubstr("online"))));
}

TEST_F(Flow, TheSetUpNeverBeginsWithOneNameTwice) {
  sign_in("Ann");
  tab.go("#new/classic/two");
  tab.act("second", "Ola");
  tab.press("Start");
  sign_in("Ola");
  tab.go("#new/gomoku/two");
  EXPECT_EQ(tab.control("Your friend's name").at("value"), "Ann");
  tab.press("Start");
  EXPECT_EQ(tab.view().at("layout"), "board");
}

TEST_F(Flow, AReviewOpensOnOnesOwnMistakeAndKeepsSideAndPlace) {
  start_against("Bunny");
  // The reply on an edge loses, and X's second move throws the win away.
  play_both({"b2", "b3", "b1", "a3", "a1", "c3"});
  tab.press("Review");
  tab.settle();
  EXPECT_THAT(tab.view().value("status", ""), StartsWith("Move 3, X"));
  tab.press("Previous move");
  tab.press("Try it again");
  EXPECT_EQ(pieces(tab), "X b2 O b3 ");
  EXPECT_EQ(tab.view().at("board").at("mover"), "x");
  tab.press("Back");
  EXPECT_THAT(tab.view().value("status", ""), StartsWith("Move 2, Bunny"));
  for (const char* label : {"Next move", "More", "Analyse", "Back"}) tab.press(label);
  EXPECT_THAT(tab.view().value("status", ""), StartsWith("Move 3, X"));
  for (const char* label : {"Back", "Review"}) tab.press(label);
  EXPECT_THAT(tab.view().value("status", ""), StartsWith("Move 3, X"));
}

TEST_F(Flow, AReviewLeadsBackToWhereItWasLastOpened) {
  start_against("Bunny");
  play_both({"b2", "b3", "b1", "a3", "a1", "c3"});
  tab.press("Review");
  tab.settle();
  EXPECT_TRUE(tab.report().contains("isCovered"));
  tab.send({{"type", "uncover"}});
  EXPECT_FALSE(tab.report().contains("isCovered"));
  EXPECT_TRUE(tab.view().contains("ending"));

  tab.go("#games/1");
  for (const char* label : {"Review", "More", "Analyse", "Back", "Back"}) tab.press(label);
  EXPECT_EQ(tab.route(), "#games/1");
}

TEST_F(Flow, TheAnalysisBoardSaysWhoLeadsAndByWhichMoves) {
  tab.go("#analysis/classic/b2b3a3a2");
  tab.settle();
  EXPECT_EQ(tab.control("c1").at("value"), "wins in 1");
  EXPECT_EQ(tab.view().at("notes").at(0).at("title"), "X wins within 1 move");
  EXPECT_EQ(tab.view().at("balance").at("percent"), 96);
  EXPECT_EQ(tab.control("The course of the game").at("points").back().at("percent"), 96);
  EXPECT_TRUE(tab.view().at("board").contains("isLettered"));
  tab.go("#analysis/classic/b2b3a3");
  tab.settle();
  EXPECT_EQ(tab.control("c1").at("value"), "loses in 2");
  tab.go("#analysis/classic/b2");
  tab.settle();
  EXPECT_EQ(tab.view().at("notes").at(0).at("items").at(0).at("value"), "draws");
  EXPECT_EQ(tab.view().at("balance").at("percent"), 50);
}

TEST_F(Flow, ABoardWithNoCoordinatesCallsItsCellsByTheirPlaces) {
  const auto words = [&] { return dump(tab.view().at("notes")) + tab.view().value("status", ""); };
  start_for_two();
  tab.play("b2 a1 c1");
  tab.press("Hint");
  tab.settle();
  EXPECT_THAT(words(), HasSubstr("Hint: the top left corner blocks a line"));
  tab.play("b2");
  EXPECT_THAT(words(), HasSubstr("That cell is already taken."));
  tab.press("Previous move");
  EXPECT_THAT(words(), HasSubstr("O plays in the bottom left corner."));
  tab.go("#lesson/classic");
  tab.play("b2");
  tab.settle();
  EXPECT_THAT(words(), HasSubstr("Not the centre."));
  tab.press("Show the move");
  tab.settle();
  EXPECT_THAT(words(), HasSubstr("Play the top right corner."));
}

TEST_F(Flow, TheRankingAndAWrongFileSpeakOfWhatIsOnTheScreen) {
  tab.go("#ranking");
  EXPECT_THAT(dump(tab.view()), testing::Not(HasSubstr("dat.txt")));
  tab.go("#settings");
  tab.act("import", "game.txt", "Game: classic");
  EXPECT_THAT(dump(tab.report().at("notices")), HasSubstr("under My games"));
}

TEST_F(Flow, ThePickerShowsWhichPuzzlesAreSolved) {
  sign_in("Ann");
  const coach::Puzzle& second = coach::puzzles(gomoku, 2)[1];
  tab.go("#puzzles/gomoku/2");
  tab.press("2");
  for (coach::Exercise twin = second.exercise(); !twin.is_finished();) {
    const Cell cell = twin.examine(std::nullopt).answer.value_or(Cell{});
    test::attempt(twin, cell);
    tab.play(cell_name(cell));
    tab.settle();
  }
  tab.press("Back");
  EXPECT_EQ(tab.control("2").at("spoken"), "Puzzle 2, solved");
  EXPECT_TRUE(tab.control("1").contains("isCurrent"));
  tab.press("Back");
  tab.press("Today's puzzle");
  EXPECT_THAT(tab.route(), StartsWith("#puzzle/"));
}

}  // namespace
}  // namespace noughts::test
