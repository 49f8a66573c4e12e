#include "engine/memory.hpp"

#include <gtest/gtest.h>

namespace noughts::engine {
namespace {

/// Small keys all fall into the first bucket, which holds four.
class FullBucket : public testing::Test {
 protected:
  FullBucket() {
    for (std::int16_t key = 1; key <= 4; ++key) {
      memory.store(static_cast<std::uint64_t>(key),
                   {.score = key, .depth = static_cast<std::int16_t>(10 * key)});
    }
  }

  Memory memory{0};
};

TEST_F(FullBucket, FindsOnlyWhatWasStored) {
  EXPECT_EQ(memory.find(3).value().score, 3);
  EXPECT_FALSE(memory.find(5));
  EXPECT_FALSE(Memory(0).find(0));
}

TEST_F(FullBucket, GivesUpItsShallowestFinding) {
  memory.store(5, {.depth = 1});
  EXPECT_TRUE(memory.find(5));
  EXPECT_FALSE(memory.find(1));
}

TEST_F(FullBucket, GivesUpOldFindingsBeforeNewOnes) {
  memory.grow_older();
  memory.store(5, {.depth = 1});
  memory.store(6, {.depth = 1});
  EXPECT_TRUE(memory.find(5));
  EXPECT_FALSE(memory.find(2));
}

TEST_F(FullBucket, KeepsALongSearchAgainstAGlance) {
  memory.store(4, {.score = 9, .depth = 1, .bound = Bound::at_least});
  EXPECT_EQ(memory.find(4).value().score, 4);
}

}  // namespace
}  // namespace noughts::engine
