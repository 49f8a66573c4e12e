#include <algorithm>
#include <cmath>

#include "coach/next_opponent.hpp"
#include "games/computer.hpp"
#include "records/player.hpp"
#include "support/with_store.hpp"

namespace noughts::test {
namespace {

int level_after(const std::vector<PastResult>& newest_first) {
  return level_of(coach::matching_level(newest_first, gomoku));
}

TEST(Ladder, NamesItsLevelsFromOneToTwenty) {
  for (int level = 1; level <= top_level; ++level)
    EXPECT_EQ(parse_bot("Level:" + std::to_string(level)), at_level(level));
  for (const char* name : {"level:0", "level:21", "level:", "level", "level:1x", "level:-1"})
    EXPECT_THAT(render(parse_bot(name).error()), testing::HasSubstr("level:1 to level:20"));
}

TEST(Ladder, EarnsThePointsOfTheStrongestNamedPlayerThatIsNoStronger) {
  std::vector<int> points;
  for (const Bot level : ladder) points.push_back(reward_against(level, gomoku).for_the_game);
  EXPECT_THAT(points, testing::ElementsAre(10, 10, 10, 10, 20, 20, 20, 50, 50, 50, 50, 70, 70, 100,
                                           100, 100, 100, 100, 100, 150));
  EXPECT_EQ(reward_against(at_level(5), UltimateRules::standard).for_the_game, 50);
}

TEST(Ladder, BeginsNearTheCentreOnceItSearchesAtAll) {
  constexpr int centre = 7;
  Random random(1);
  engine::TranspositionTable table(1024);
  for (int game = 0; game < 20; ++game) {
    Position position(gomoku);
    for (int stone = 0; stone < 2; ++stone) {
      const Cell cell = engine::play(position, at_level(9), random, {}, table);
      EXPECT_LE(std::max(std::abs(cell.column - centre), std::abs(cell.row - centre)), 4);
      position.play(cell);
    }
  }
}

TEST(MatchMe, MovesWithTheResultsThatSaySomething) {
  const int first = level_after({});
  EXPECT_EQ(first, 8);
  EXPECT_GT(level_after({{at_level(first), 1}}), first);
  EXPECT_LT(level_after({{at_level(first), -1}}), first);
  EXPECT_LT(level_after({{at_level(first), 0}, {at_level(first), 0}}), first);
  EXPECT_EQ(level_after({{at_level(first), 1, true}}), first) << "it had help";
  EXPECT_EQ(level_after({{Bot::easy, 1, true}}), first) << "no win lowers it";
  EXPECT_EQ(level_after({{Bot::master, -1}, {Bot::master, -1}}), first);
  EXPECT_EQ(level_after({{Bot::easy, 1}, {Bot::random, 1}}), first);
}

TEST(MatchMe, SoonLetsAPlayerOfAnyStrengthWinAboutHalf) {
  constexpr int games_to_settle = 10;
  constexpr int games = 400;
  Random random(1);
  for (const int strength : {2, 6, 12, 18}) {
    std::vector<PastResult> results;
    int wins = 0;
    for (int game = -games_to_settle; game < games; ++game) {
      const int level = level_after(results);
      if (game == 0) {
        EXPECT_NEAR(level, strength, 2);
      }
      const bool has_won = random.below(1000) < 1000 / (1 + std::pow(2.5, level - strength));
      results.insert(results.begin(), {at_level(level), has_won ? 1 : -1});
      results.resize(std::min(results.size(), coach::results_matched));
      wins += has_won && game >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(wins, games / 2.0, games / 12.0) << strength;
  }
}

}  // namespace
}  // namespace noughts::test
