#include "coach/study.hpp"

#include <gmock/gmock.h>

#include "coach/next_opponent.hpp"
#include "records/record_file.hpp"
#include "support/games.hpp"

namespace noughts::test {
namespace {

TEST(Study, KeepsItsLineUntilAnotherMoveIsTried) {
  coach::Study study(record("classic", "b2 a1 c3"));
  study.show(1);
  ASSERT_TRUE(study.play(cell("a1")));
  EXPECT_EQ(study.moves(), 3U);
  EXPECT_THAT(error_of(study.play(cell("b2"))), testing::HasSubstr("already taken"));
  ASSERT_TRUE(study.play(cell("a3")));
  EXPECT_EQ(study.notation(), "b2 a1 a3");
  EXPECT_EQ(study.moves(), 3U);
}

TEST(Study, LetsThePlayerDrawTheBoard) {
  coach::Study study(record("nine-in-one", x_takes_a_board));
  EXPECT_THAT(error_of(study.play(cell("h2"))), testing::HasSubstr("closed"));
  ASSERT_TRUE(study.play(cell("e5")));
  EXPECT_EQ(study.notation(), "i2 i4 i3 i7 i1 @5");
}

TEST(Study, ReadsAPositionOrAnyRecordAndSurvivesABadOne) {
  coach::Study study;
  ASSERT_TRUE(study.read("O: B2,a1\r\n"));
  EXPECT_EQ(study.notation(), "o: b2 a1");
  EXPECT_THAT(error_of(study.read("b2 b2")), testing::StartsWith("Move 2:"));
  EXPECT_EQ(study.notation(), "o: b2 a1");
  for (const auto format : {RecordFormat::text, RecordFormat::sgf, RecordFormat::psq}) {
    coach::Study fresh;
    ASSERT_TRUE(fresh.read(write_record(record("gomoku", "h8 i9"), format).value()));
    EXPECT_EQ(fresh.rules(), game("gomoku"));
    EXPECT_EQ(fresh.notation(), "h8 i9");
  }
}

TEST(NextOpponent, FollowsTheLatestResults) {
  using enum Bot;
  const auto next = [](const std::vector<PastResult>& results) {
    return coach::suggest_opponent(results).value().opponent;
  };
  EXPECT_FALSE(coach::suggest_opponent({}).has_value());
  EXPECT_EQ(next({{hard, 1}}), hard);
  EXPECT_EQ(next({{hard, 1}, {hard, 1}}), skilled);
  EXPECT_EQ(next({{hard, 1}, {hard, -1}, {hard, 1}}), skilled);
  EXPECT_EQ(next({{hard, -1}, {hard, 1}, {hard, 1}}), hard) << "not straight after a loss";
  EXPECT_EQ(next({{hard, 0}, {hard, 0}, {hard, 0}}), skilled);
  EXPECT_EQ(next({{hard, 1, true}, {hard, 1}}), hard) << "a win with help shows little";
  EXPECT_EQ(next({{hard, 1}, {easy, 1}, {easy, 1}}), hard);
  EXPECT_EQ(next({{hard, -1}, {hard, -1}}), hard);
  EXPECT_EQ(next({{hard, -1}, {hard, -1}, {hard, -1}}), medium);
  EXPECT_EQ(next({{defensive, 1}, {defensive, 1}}), medium);
  EXPECT_EQ(next({{master, 1}, {master, 1}}), master);
  EXPECT_EQ(next({{easy, -1}, {easy, -1}, {easy, -1}}), easy);
}

}  // namespace
}  // namespace noughts::test
