#include <gtest/gtest.h>

#include "board/random.hpp"
#include "fuzz/readers.hpp"

namespace noughts::test {
namespace {

std::string mutate(std::string text, Random& random) {
  const auto below = [&](std::size_t bound) {
    return static_cast<std::size_t>(random.below(static_cast<int>(bound)));
  };
  for (int changes = 1 + random.below(3); changes > 0 && !text.empty(); --changes) {
    const std::size_t at = below(text.size());
    switch (random.below(4)) {
      case 0: text[at] = static_cast<char>(random.below(256)); break;
      case 1: text[at] = text[below(text.size())]; break;
      case 2: text.erase(at, below(6)); break;
      default: text.insert(at, text.substr(below(text.size()), below(12)));
    }
  }
  return text;
}

class EveryReader : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryReader, RefusesCleanlyOrReadsBackTheSame) {
  const Reader& reader = all_readers()[GetParam()];
  Random random(5);
  for (const std::string& example : reader.examples) {
    ASSERT_TRUE(reader.check(example)) << example;
    int accepted = 0;
    constexpr int rounds = 1000;
    for (int round = 0; round < rounds; ++round) {
      const std::string input = mutate(example, random);
      ASSERT_NO_THROW(accepted += reader.check(input) ? 1 : 0) << testing::PrintToString(input);
    }
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, rounds);
  }
}

INSTANTIATE_TEST_SUITE_P(Mutations, EveryReader,
                         testing::Range(std::size_t{0}, all_readers().size()),
                         [](const auto& index) {
                           return std::string(all_readers()[index.param].name);
                         });

}  // namespace
}  // namespace noughts::test
