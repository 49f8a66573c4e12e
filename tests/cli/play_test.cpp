#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using Play = WithProgram;
using Menu = WithProgram;

const std::string two_people = "play --x human --o human";

TEST_F(Play, AWinIsShownAnnouncedAndFollowedByAnOffer) {
  const Finished done = type(two_people, "1 4 2 5 3 q");
  EXPECT_THAT(done.out,
              EndsWith("X plays 3 (c3).\n\n"
                       "  *X*|*X*|*X*\n  ---+---+---\n   O | O | 6\n  ---+---+---\n   7 | 8 | 9\n\n"
                       "The game goes to X!\nX wins. O: 0 X: 3\n"
                       "Restart (r), menu (m) or quit (q)? [r]:\nThanks for playing!\n"));
  EXPECT_THAT(done.out, AllOf(HasSubstr("|[O]|"), Not(HasSubstr("\033"))));
  EXPECT_EQ(done.err, "");
  EXPECT_EQ(done.status, 0);
}

TEST_F(Play, RestartBeginsAfreshAndTheEndOfInputLeavesCleanly) {
  const Finished done = type(two_people + " --first o", "1 2 3 5 4 6 8 7 9 5 restart 1 4 2 5 3 m");
  EXPECT_THAT(score_lines(done.out), ElementsAre("Draw. O: 1 X: 1", "O wins. O: 3 X: 0"));
  EXPECT_THAT(done.out, HasSubstr("The game is over, so '5'"));
  EXPECT_THAT(done.out, EndsWith("Your choice [1]:\nThanks for playing!\n"));
  EXPECT_EQ(done.status, 0);
}

TEST_F(Play, AWrongAnswerIsExplainedAndChangesNothing) {
  for (const auto& [answer, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"5", "already taken"},
           {"k", "'k' is not a cell"},
           {"0", "'0' is not a cell"},
           {"_", "No move was typed"},
           {std::string(5000, '9'), "...' is not a cell"},
           {"\xFF"
            "1",
            "not valid UTF-8"},
           {"d1", "off the board"},
           {"\033[2J", "'\uFFFD[2J'"},
           {std::string("1\0", 2), "is not a cell"},
           {"redo", "nothing to redo"}}) {
    const std::string out = type(two_people, "5 " + answer + " 1 q").out;
    EXPECT_THAT(out, HasSubstr(cause));
    EXPECT_EQ(count(out, "O to move."), 2U) << cause;
    EXPECT_EQ(count(out, " plays "), 2U) << cause;
  }
}

TEST_F(Play, AnEndlessLineIsRefused) {
  const Finished done = noughts(two_people, std::string(17 << 20, '1'));
  EXPECT_THAT(done.err, HasSubstr("limit of 16 MB"));
  EXPECT_EQ(done.status, 1);
}

TEST_F(Play, UndoRedoResignAndDraw) {
  const std::string out = type("play --x human:Ann --o hard", "5 undo redo draw help RESIGN").out;
  EXPECT_THAT(
      out,
      HasSubstr("2 moves taken back.\nAfter undo or a hint, this game earns no ranking points."));
  EXPECT_EQ(count(out, "Computer (O, hard) plays "), 2U);
  EXPECT_THAT(out, AllOf(HasSubstr("Only two people"), HasSubstr("view CELL")));
  EXPECT_THAT(score_lines(out), ElementsAre("O wins. O: 3 X: 0"));
  EXPECT_THAT(score_lines(type(two_people, "5 draw").out), ElementsAre("Draw. O: 1 X: 1"));
}

TEST_F(Play, ASeriesPlaysAllItsGamesAndAlternatesTheBeginner) {
  const std::string out =
      type("play --x human:Ann --o human:Bo --games 3", "1 4 2 5 3 resign 1 4 2 5 9 6").out;
  EXPECT_THAT(score_lines(out),
              ElementsAre("X wins. O: 0 X: 3", "X wins. O: 0 X: 6", "O wins. O: 3 X: 6"));
  EXPECT_THAT(out,
              AllOf(HasSubstr("Game 2 of 3: O begins."), HasSubstr("Ann (X) wins the series.")));
}

TEST_F(Play, SaysTheRuleAndTheStakesOnceInASeries) {
  const std::string out =
      type("play --x human:Ann --o easy --seed 1 --games 3", "1 zz resign resign resign").out;
  EXPECT_THAT(out, HasSubstr("Game 3 of 3"));
  const std::string goal = render(describe(classic).goal);
  EXPECT_EQ(count(out, goal), 1U);
  EXPECT_EQ(count(out, "A win earns"), 1U);
  EXPECT_EQ(count(type(ann_against_easy, "help").out, goal), 2U) << "unless it is asked for";
}

TEST_F(Play, TellsABoardThatIsDrawnBeforeTheComputerReplies) {
  std::string answers = "e5";
  for (int round = 0; round < 8; ++round) answers += " 1 2 3 4 5 6 7 8 9";
  EXPECT_THAT(
      type("play --game nine-in-one --x human --o easy --seed 1", answers).out,
      HasSubstr("X takes board 6.\nBoard 3 was drawn at random.\nComputer (O, easy) plays"));
}

TEST_F(Play, ListsQuitLastAndKeepsItsNumber) {
  const std::string out = type("play", "3 1").out;
  EXPECT_THAT(out, AllOf(HasSubstr("   4  Continue"),
                         EndsWith("   q  Quit\nYour choice [1]:\nThanks for playing!\n")));
}

TEST_F(Play, QuittingMidwayShowsTheStandings) {
  EXPECT_THAT(type(two_people + " --games 3", "draw 5 q").out,
              HasSubstr("Standings after 1 of 3 games: O: 1 X: 1\nThe game is saved."));
}

TEST_F(Play, SpeaksPolishAndTakesBothLanguagesCommands) {
  const std::string out =
      type(two_people + " --games 2 --lang pl", "5 COFNIJ redo remis 1 4 2 5 3 q").out;
  EXPECT_THAT(score_lines(out), ElementsAre("Remis. O: 1 X: 1", "Wygrywa O. O: 4 X: 1"));
  EXPECT_THAT(out, AllOf(HasSubstr("Cofnięto 1 ruch."), EndsWith("Dziękujemy za grę!\n")));
}

TEST_F(Play, UltimateShowsWhereToPlayAndWhoOwnsWhat) {
  const std::string out = type(two_people + " --game ultimate", "5 i2 a1 9 3 9 9 g3 e5").out;
  EXPECT_THAT(out, HasSubstr("a digit is not enough"));
  EXPECT_THAT(out, HasSubstr("must be in board 6 (g4 to i6)"));
  EXPECT_THAT(out, AllOf(HasSubstr("X takes board 9."), HasSubstr("board 9, which is closed")));
  EXPECT_THAT(out, HasSubstr("   +---------+--->5<---+---------+\n"
                             " 6 | .  .  . | 1  2  3 | .  .  . |   >5<  play in this board\n"
                             " 5 | .  .  . | 4 [O] 6 | .  .  . |    X   won by X\n"
                             " 4 | .  .  . | 7  8  9 | .  .  O |    =   full, won by nobody\n"
                             "   +---------+---------+--- X ---+\n"));
}

TEST_F(Play, ComputersFinishEveryKindOfGameTheSameWayForASeed) {
  for (const std::string& name : every_kind_of_game()) {
    const std::string words = "play --x medium --o defensive --games 2 --seed 5 --game " + name;
    const Finished done = noughts(words);
    EXPECT_EQ(score_lines(done.out).size(), 2U) << name << done.err;
    EXPECT_EQ(noughts(words).out, done.out);
  }
}

TEST_F(Menu, EnterAloneLeadsToAGame) {
  EXPECT_THAT(type("", "_ _ _ _ _ _ _ _").out,
              AllOf(HasSubstr("Classic: "), HasSubstr("easy"), HasSubstr(" to move.")));
}

TEST_F(Menu, AgainstABeginnersOpponentThePersonIsXAndBegins) {
  for (const std::string opponent : {"random", "defensive"}) {
    const std::string out = type("play", "start classic 1 Ann " + opponent + " _ _ _").out;
    EXPECT_THAT(out, AllOf(HasSubstr("Ann (X) to move."), Not(HasSubstr(" plays "))));
  }
}

TEST_F(Menu, SetsUpACustomSeriesForTwoDespiteWrongAnswers) {
  const std::string out =
      type("play",
           "99 x \xC3 1 custom 0 1001 99999999999999999999 1 1 5 4 6 3 2 a:b Ann Ann Bo 2 z o x")
          .out;
  for (const char* said :
       {"'99' is not one of the choices", "not valid UTF-8",
        "'1001' is not a whole number from 1 to 1000", "at most the longer side",
        "'6' is not a whole number from 2 to 5", "cannot contain ':'", "different names",
        "3 in a row on 5x4: Bo (X) against Ann (O).\nGame 1 of 3: X begins."}) {
    EXPECT_THAT(out, HasSubstr(said));
  }
}

TEST_F(Menu, AsksOnlyForWhatTheFlagsLeaveOpen) {
  const std::string out = type("play --game gomoku --x hard --games 1 --first o", "1 Ann").out;
  EXPECT_THAT(out, HasSubstr("Gomoku: Computer (X, hard) against Ann (O)."));
  EXPECT_EQ(count(out, "Your choice"), 1U);
}

TEST_F(Menu, RemembersTheLanguage) {
  EXPECT_THAT(type("play", "language pl q").out, EndsWith("Dziękujemy za grę!\n"));
  EXPECT_EQ(noughts("judge -").out, "Ruch ma X.\n");
  EXPECT_EQ(noughts("judge --lang en -").out, "X to move.\n");
}

}  // namespace
}  // namespace noughts::test
