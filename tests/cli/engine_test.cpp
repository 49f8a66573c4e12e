#include <csignal>

#include <nlohmann/json.hpp>

#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using EngineLevels = WithProgram;
using SolveCommand = WithProgram;
using CodinGame = WithProgram;

/// X has boards 1 and 2, and must play in board 3, where i8 completes the line.
constexpr std::string_view x_to_win = "a8 a6 b8 d6 c8 h6 d7 b3 e7 e3 f7 i3 g8 c6 h8 f6";

TEST_F(EngineLevels, TakeAWin) {
  for (const std::string level : {"skilled", "expert", "master"}) {
    EXPECT_EQ(noughts("move --game ultimate --player " + level, x_to_win).out, "i8\n");
  }
}

TEST_F(EngineLevels, RepeatExactlyOnACountOfNodes) {
  const auto moves = split(
      noughts("move --game ultimate --player master --nodes 3000", "e5 d6\ne5\ne5 d6\n").out, '\n');
  EXPECT_EQ(moves.at(0), moves.at(2));
  EXPECT_EQ(noughts("move --game ultimate --player master --nodes 3000 e5").out,
            moves.at(1) + '\n');
}

TEST_F(EngineLevels, PlayAWholeGame) {
  const Finished done = noughts("play --game nine-in-one --x expert --o skilled --seed 1");
  EXPECT_EQ(done.status, 0);
  EXPECT_NE(json("games").at(0)["result"], "open");
}

TEST_F(EngineLevels, LetCtrlCLeaveWithTheGameSaved) {
  Process game(launch("play --game ultimate --x master --o master"));
  game.wait_for("master");
  game.signal(SIGINT);
  EXPECT_EQ(game.finish().status, 0);
  EXPECT_EQ(json("games").at(0)["result"], "open");
}

TEST_F(EngineLevels, PlayKInARow) {
  EXPECT_EQ(noughts("move --player master 1 5 9 2").out, "b1\n");
  EXPECT_EQ(noughts("play --x master --o master").status, 0);
  EXPECT_EQ(json("games").at(0)["result"], "draw");
  EXPECT_EQ(noughts("play --game gomoku --x expert --o easy --seed 1").status, 0);
  EXPECT_EQ(json("games").at(0)["result"], "x");
}

TEST_F(SolveCommand, ProvesKInARow) {
  const auto answers = json("solve", "-\n5 2\n1 4 2 5 3\n");
  EXPECT_EQ(answers.at(0)["value"], "draw");
  EXPECT_EQ(answers.at(1)["value"], "x");
  EXPECT_TRUE(answers.at(2)["best"].is_null());
}

TEST_F(SolveCommand, ShowsProgressOnLongWork) {
  const Finished done = noughts("solve --json --game gomoku --time-ms 1100 -");
  EXPECT_THAT(done.out, HasSubstr(R"("value":"unknown")"));
  EXPECT_THAT(done.err, HasSubstr("Still working"));
}

TEST_F(SolveCommand, PrintsTheContractsJson) {
  const auto answers =
      json("solve --game ultimate --nodes 2000", std::string(x_to_win) + "\ne5\ne5 e5\n");
  EXPECT_EQ(answers.at(0)["value"], "x");
  EXPECT_EQ(answers.at(0)["best"], "i8");
  EXPECT_GT(answers.at(0)["nodes"], 0);
  EXPECT_TRUE(answers.at(0)["seconds"].is_number());
  EXPECT_EQ(answers.at(1)["value"], "unknown");
  EXPECT_TRUE(answers.at(1)["best"].is_null());
  EXPECT_EQ(answers.at(2)["move"], 2);
}

TEST_F(SolveCommand, AnswersPeopleInWords) {
  EXPECT_EQ(noughts("solve --game ultimate-count", x_to_win).out,
            "X wins with best play. The move is i8.\n");
}

TEST_F(SolveCommand, RefusesAGameOfChance) {
  const Finished done = noughts("solve --game nine-in-one e5");
  EXPECT_EQ(done.status, 2);
  EXPECT_THAT(done.err, HasSubstr("nine-in-one cannot be solved"));
}

TEST_F(CodinGame, CountsRowsFromTheTopAndAnswersEachTurnAtOnce) {
  Process engine(launch("engine --protocol codingame --nodes 500"));
  // Row 0 and column 5 is the top right cell of a board, so the reply is in the top right board.
  engine.send("0 5\r\n2\r\n0 6\r\n0 7\r\n");
  EXPECT_THAT(engine.wait_for("\n"), testing::MatchesRegex("[0-2] [6-8]\n"));
  EXPECT_EQ(engine.finish().status, 0);
}

TEST_F(CodinGame, NamesWhatIsWrongWithATurn) {
  for (const auto& [input, words] :
       {std::pair("4 four\n", "'four' is not a whole number"),
        std::pair("9 0\n", "'9' is not a whole number"), std::pair("0 5\n0\n8 0\n0\n", "board")}) {
    const Finished done = noughts("engine --protocol codingame --nodes 500", input);
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr(words));
  }
}

}  // namespace
}  // namespace noughts::test
