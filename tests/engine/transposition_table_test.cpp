#include "engine/transposition_table.hpp"

#include <gtest/gtest.h>

namespace noughts::engine {
namespace {

/// Small keys all fall into the first bucket, which holds four.
class FullBucket : public testing::Test {
 protected:
  FullBucket() {
    for (std::int16_t key = 1; key <= 4; ++key) {
      table.store(static_cast<std::uint64_t>(key),
                  {.score = key, .depth = static_cast<std::int16_t>(10 * key)});
    }
  }

  TranspositionTable table{0};
};

TEST_F(FullBucket, FindsOnlyWhatWasStored) {
  EXPECT_EQ(table.find(3).value().score, 3);
  EXPECT_FALSE(table.find(5));
  EXPECT_FALSE(TranspositionTable(0).find(0));
}

TEST_F(FullBucket, GivesUpItsShallowestFinding) {
  table.store(5, {.depth = 1});
  EXPECT_TRUE(table.find(5));
  EXPECT_FALSE(table.find(1));
}

TEST_F(FullBucket, GivesUpOldFindingsBeforeNewOnes) {
  table.grow_older();
  table.store(5, {.depth = 1});
  table.store(6, {.depth = 1});
  EXPECT_TRUE(table.find(5));
  EXPECT_FALSE(table.find(2));
}

TEST_F(FullBucket, KeepsALongSearchAgainstAGlance) {
  table.store(4, {.score = 9, .depth = 1, .bound = Bound::at_least});
  EXPECT_EQ(table.find(4).value().score, 4);
}

}  // namespace
}  // namespace noughts::engine
