#include "match/match.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "support/helpers.hpp"

namespace noughts::match {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

/// Plays the last of the legal moves that it is sent, and chats after it as bots do.
constexpr const char* obedient = R"(while read -r theirs && read -r left; do
  while [ "$left" -gt 0 ]; do read -r move; left=$((left - 1)); done
  printf '%s good luck\r\n' "$move"
done)";

Protocol with_time(std::chrono::milliseconds time) {
  Protocol protocol = codingame();
  protocol.first_move_time = protocol.move_time = time;
  return protocol;
}

class Matches : public testing::Test {
 protected:
  Matches() { take_charge_of_signals(); }

  const Protocol patient = with_time(1min);
};

TEST_F(Matches, AlternateTheSidesAndCountDistinctGames) {
  Match match(patient, {obedient}, {obedient});
  EXPECT_THAT(match.play_game(), HasSubstr("Game 1 as X"));
  EXPECT_THAT(match.play_game(), HasSubstr("Game 2 as O"));
  EXPECT_THAT(match.summary(), AllOf(HasSubstr("50.0%"), HasSubstr("2, of which 1 distinct"),
                                     HasSubstr("Forfeits: ours 0")));
}

TEST_F(Matches, NameEachFaultAndCountItAsOurLoss) {
  for (const auto& [command, words] :
       {std::pair("true", "ended without an answer"), std::pair("echo pass", "other than a move"),
        std::pair("printf %9000s; cat", "other than a move"), std::pair("echo 9 0", "illegal move"),
        std::pair("yes 4 4", "illegal move on move 3")}) {
    Match match(patient, {command}, {obedient});
    EXPECT_THAT(match.play_game(), HasSubstr(words));
    EXPECT_EQ(match.tally().losses, 1);
  }
  EXPECT_THAT(Match(with_time(1ms), {"sleep 600"}, {obedient}).play_game(), HasSubstr("was late"));
}

TEST_F(Matches, PlayAgainWhatThePeerForfeits) {
  const test::TempFolder folder;
  Match match(patient, {obedient}, {"mkdir '" + folder / "once" + "' 2>&- && exit; " + obedient});
  EXPECT_THAT(match.play_game(), HasSubstr("to be played again"));
  EXPECT_THAT(match.play_game(), HasSubstr("Game 1 as X"));
  EXPECT_EQ(match.tally().games(), 1);
}

TEST_F(Matches, GiveUpOnAPeerThatNeverPlays) {
  Match match(patient, {obedient}, {"true"});
  EXPECT_THROW(for (int game = 0; game < 100; ++game) match.play_game(), std::runtime_error);
}

/// Plays down column `$0`, and chats as brains do. It passes what it hears on to the file `$1`.
std::string brain(int column, const std::string& log) {
  return R"(sh -c 'row=0; while read -r line; do echo "$line" >>"$1"; case $line in
    START*) printf "MESSAGE hello\r\nOK\r\n" ;;
    BEGIN* | DONE* | TURN*) printf "DEBUG hmm\r\n%s,%s\r\n" "$0" $row; row=$((row + 1)) ;;
  esac; done' )" +
         std::to_string(column) + " '" + log + "'";
}

TEST_F(Matches, PlayEachGomocupOpeningFromBothSides) {
  const test::TempFolder folder;
  Protocol protocol = gomocup();
  protocol.first_move_time = protocol.move_time = 1min;
  Match match(protocol, {brain(0, folder / "ours")}, {brain(1, folder / "peer")},
              parse_openings("0,0, 1,-1, 3,2\r\n", gomoku));
  EXPECT_THAT(match.play_game(), HasSubstr("as X: +0 =0 -1"));
  EXPECT_THAT(match.play_game(), HasSubstr("as O: +1 =0 -1"));
  EXPECT_THAT(
      test::contents(folder / "ours"),
      AllOf(HasSubstr("INFO timeout_turn 60000\r\n"),
            HasSubstr("7,7,1\r\n8,6,2\r\n10,9,1\r\n1,0,2\r\nDONE"),
            HasSubstr("BOARD\r\n7,7,2\r\n8,6,1\r\n10,9,2\r\nDONE"), HasSubstr("TURN 1,3\r\n")));
}

TEST_F(Matches, TellEachGomocupProgramItsOwnThreads) {
  const test::TempFolder folder;
  Protocol protocol = gomocup();
  protocol.first_move_time = protocol.move_time = 1min;
  referee(protocol,
          {{.command = brain(0, folder / "ours"), .threads = 2}, {brain(1, folder / "peer")}});
  EXPECT_THAT(test::contents(folder / "ours"), HasSubstr("INFO thread_num 2\r\n"));
  EXPECT_THAT(test::contents(folder / "peer"), HasSubstr("INFO thread_num 1\r\n"));
}

/// Gives those answers in turn.
Entrant reciting(const std::string& answers) {
  return {R"(sh -c 'while read -r line; do case $line in
    START*) echo OK ;;
    BEGIN* | DONE* | TURN*) echo "$1"; shift ;;
  esac; done' - )" +
          answers};
}

class GomocupMatches : public Matches {
 protected:
  GomocupMatches() { protocol.first_move_time = protocol.move_time = 1min; }

  Protocol protocol = gomocup();
};

TEST_F(GomocupMatches, FollowEachChoiceOfSwap2) {
  protocol.uses_swap2 = true;
  const std::string opens = "'0,0 9,0 0,1' ";
  const std::string black = "0,2 0,3 0,4";
  const std::string white = "9,2 9,4 9,6 9,8";
  for (const auto& [opener, chooser, is_swapped] :
       {std::tuple<std::string, std::string, bool>{black, white, false},
        {white, "SWAP " + black, true},
        {white, "'5,5 14,14' " + black, true},
        {"SWAP " + black, "'5,5 14,14' " + white, false}}) {
    const PlayedGame game = referee(protocol, {reciting(opens + opener), reciting(chooser)});
    EXPECT_FALSE(game.forfeit) << chooser;
    EXPECT_EQ(game.outcome, win_for(Mark::x)) << chooser;
    EXPECT_EQ(game.is_swapped, is_swapped) << chooser;
  }
  EXPECT_EQ(referee(protocol, {reciting("0,0"), reciting("")}).forfeit.value().by, Mark::x);
}

TEST_F(GomocupMatches, CountAForbiddenMoveAsALossAndNoForfeit) {
  protocol.rules = RenjuRules{};
  Match match(protocol, {reciting("5,7 6,7 7,6 7,5 7,7")}, {reciting("0,0 0,2 0,4 0,6")});
  EXPECT_THAT(match.play_game(), HasSubstr("+0 =0 -1"));
  EXPECT_THAT(match.summary(),
              AllOf(HasSubstr("Forbidden moves: ours 1"), HasSubstr("Forfeits: ours 0")));
}

TEST_F(Matches, TellEachSideItsOwnTime) {
  const test::TempFolder folder;
  Match match(gomocup(), {brain(0, folder / "ours"), 1min, 100ms},
              {brain(1, folder / "theirs"), 1min, 430ms});
  match.play_game();
  EXPECT_THAT(test::contents(folder / "ours"), HasSubstr("INFO timeout_turn 100"));
  EXPECT_THAT(test::contents(folder / "theirs"), HasSubstr("INFO timeout_turn 430"));
}

TEST_F(Matches, StopOnceTheirTestIsDecided) {
  Match match(patient, {"true"}, {obedient}, {}, Sprt(0, 200));
  while (!match.is_decided()) match.play_game();
  EXPECT_EQ(match.tally().games(), 6);
  EXPECT_THAT(match.summary(), HasSubstr("SPRT failed: Elo +0 fits better than +200"));
}

TEST(Times, GiveTheMeanAndTheSlowest) {
  TimeTaken time;
  EXPECT_EQ(time.mean(), 0ms);
  time.add({30ms, 20ms, 2});
  time.add({6ms, 6ms, 1});
  EXPECT_EQ(time.mean(), 12ms);
  EXPECT_EQ(time.slowest, 20ms);
}

TEST(SequentialTests, ErrAboutOneTimeInTwenty) {
  const auto passes_of_400 = [](int wins_in_1000) {
    Random random(1);
    const auto points = [&] { return random.below(1000) < wins_in_1000 ? 1 : 0; };
    int passes = 0;
    for (int trial = 0; trial < 400; ++trial) {
      Sprt test(0, 35);  // Scores of 50% and 55%.
      while (test.verdict() == Sprt::Verdict::open) test.add_pair(points() + points());
      passes += test.verdict() == Sprt::Verdict::upper ? 1 : 0;
    }
    return passes;
  };
  EXPECT_NEAR(passes_of_400(500), 20, 12);
  EXPECT_NEAR(passes_of_400(550), 380, 12);
  EXPECT_THROW(Sprt(10, 10), std::invalid_argument);
}

TEST(Openings, AreTurnedAnewOnEachPass) {
  const auto openings = parse_openings("1,2\n\n 0,0 \n", gomoku);
  std::set<Cell> cells;
  for (int pair = 0; pair < 16; pair += 2)
    cells.insert(opening_for(pair, openings, gomoku.size).at(0).cell);
  EXPECT_EQ(cells.size(), 8U);
  EXPECT_EQ(opening_for(0, openings, gomoku.size).at(0).cell, test::cell("i6"));
}

TEST(Openings, AreRefusedWithTheirLine) {
  for (const auto& [text, words] : {std::pair("0,0\n0,0, 1\n", "line 2: expected pairs"),
                                    {"0,0, 0,0", "0,0 cannot be played"},
                                    {"8,0", "8,0 cannot be played"},
                                    {"\n", "no opening"}}) {
    EXPECT_THAT([text] { parse_openings(text, gomoku); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(words)));
  }
}

TEST(Tallies, GiveEloWithItsInterval) {
  // Wilson's interval for 75 of 100 is 65.70% to 82.45%.
  EXPECT_EQ(describe({.wins = 75, .losses = 25}), "+75 =0 -25, 75.0%, Elo +191 (+113 to +269)");
  EXPECT_GT(elo_of({.wins = 50, .draws = 50}).least, elo_of({.wins = 75, .losses = 25}).least);
  EXPECT_TRUE(std::isinf(elo_of({.wins = 10}).most));
  EXPECT_GT(elo_of({.wins = 10}).least, 0);
}

}  // namespace
}  // namespace noughts::match
