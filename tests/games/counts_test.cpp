#include <map>

#include <gtest/gtest.h>

#include "games/perft.hpp"
#include "support/helpers.hpp"
#include "support/positions.hpp"

namespace noughts::test {
namespace {

void count_endings(const BasicPosition<LineBoard<ClassicCells>>& position,
                   std::map<Outcome, int>& endings) {
  if (position.outcome() != Outcome::open) ++endings[position.outcome()];
  position.for_each_legal([&](Cell cell) {
    auto next = position;
    next.play(cell);
    count_endings(next, endings);
  });
}

TEST(Counts, ClassicHas255168Games) {
  std::map<Outcome, int> endings;
  count_endings(BasicPosition<LineBoard<ClassicCells>>(classic), endings);
  EXPECT_EQ(endings[Outcome::x_wins], 131'184);
  EXPECT_EQ(endings[Outcome::o_wins], 77'904);
  EXPECT_EQ(endings[Outcome::draw], 46'080);
  EXPECT_EQ(endings[Outcome::x_wins] + endings[Outcome::o_wins] + endings[Outcome::draw], 255'168);
}

TEST(Counts, ClassicHas5478Positions) {
  int positions = 0;
  for_each_classic_position([&](const Position& /*position*/) { ++positions; });
  EXPECT_EQ(positions, 5478);
}

TEST(Counts, ClassicMovePaths) {
  int depth = 0;
  for (const auto paths :
       {1U, 9U, 72U, 504U, 3024U, 15120U, 54720U, 148176U, 200448U, 127872U, 0U}) {
    EXPECT_EQ(count_move_paths(classic, depth++), paths);
  }
}

TEST(Counts, UltimateMovePathsToDepthSeven) {
  int depth = 1;
  for (const auto paths : {81U, 720U, 6336U, 55080U, 473256U, 4020960U, 33782544U}) {
    EXPECT_EQ(count_move_paths(UltimateRules::standard, depth++), paths);
  }
}

TEST(Counts, ADrawnBoardIsNotAMove) {
  EXPECT_EQ(count_move_paths(UltimateRules::nine_in_one, 6), 4020960U);
}

TEST(Counts, TheLargestBoardIsNeverCopied) {
  EXPECT_EQ(count_move_paths(game("1000x1000k5"), 2), 999'999'000'000U);
}

}  // namespace
}  // namespace noughts::test
