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

TEST(Tallies, GiveEloWithItsInterval) {
  // Wilson's interval for 75 of 100 is 65.70% to 82.45%.
  EXPECT_EQ(describe({.wins = 75, .losses = 25}), "+75 =0 -25, 75.0%, Elo +191 (+113 to +269)");
  EXPECT_GT(elo_of({.wins = 50, .draws = 50}).least, elo_of({.wins = 75, .losses = 25}).least);
  EXPECT_TRUE(std::isinf(elo_of({.wins = 10}).most));
  EXPECT_GT(elo_of({.wins = 10}).least, 0);
}

}  // namespace
}  // namespace noughts::match
