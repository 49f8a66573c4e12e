#include "session/review_session.hpp"

#include <gmock/gmock.h>

#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

Record seven_moves() { return record("classic", "b2 b3 b1 a2 a1 a3 c1"); }

/// With a blunder at each of those plies.
coach::Review review_of(const Record& played, std::initializer_list<std::size_t> blunders) {
  coach::Review review{{3, 3}};
  for (const Move& move : played.moves)
    review.moves.push_back({move.cell, review.moves.size() % 2 == 0 ? Mark::x : Mark::o});
  for (const std::size_t ply : blunders) {
    review.moves[ply].grade = coach::Grade::blunder;
    review.moves[ply].better = {cell("c3"), verbatim("It is the corner."), {}};
  }
  return review;
}

TEST(ReviewSessions, ShowTheEndAndTheProgressUntilThereIsAReview) {
  ReviewSession session(seven_moves(), Mark::o);
  session.note_progress(2);
  EXPECT_DOUBLE_EQ(session.progress(), 2.0 / 7);
  EXPECT_THAT(render(session.progress_line()), HasSubstr("of 7"));
  EXPECT_EQ(session.scene().last_cell(), cell("c1"));
  EXPECT_EQ(session.scene().lead, Mark::o);
  EXPECT_EQ(session.shown_move(), nullptr);
  EXPECT_EQ(session.next_mistake(), std::nullopt);
  EXPECT_EQ(render(session.headline()), "");
  EXPECT_TRUE(session.summary().empty());
  EXPECT_TRUE(session.remarks().empty());
}

TEST(ReviewSessions, OpenAtTheFirstMistakeAndPointToTheBetterMove) {
  ReviewSession session(seven_moves());
  session.take(review_of(seven_moves(), {1, 3}));
  EXPECT_DOUBLE_EQ(session.progress(), 1);
  ASSERT_EQ(session.line().shown(), 2U);
  EXPECT_EQ(session.shown_move()->cell, cell("b3"));
  EXPECT_THAT(render(session.headline()), HasSubstr("b3"));
  EXPECT_FALSE(session.remarks().empty());
  EXPECT_EQ(session.summary().size(), 2U);
  EXPECT_THAT(session.scene().pointers,
              testing::Contains(testing::Field(&Pointer::cell, cell("c3"))));
}

TEST(ReviewSessions, GoRoundFromTheLastMistakeToTheFirst) {
  ReviewSession session(seven_moves());
  session.take(review_of(seven_moves(), {1, 3}));
  EXPECT_EQ(session.next_mistake(), 4U);
  session.show(4);
  EXPECT_EQ(session.next_mistake(), 2U);
}

TEST(ReviewSessions, StayWhereTheyAreInAGameWithoutMistakes) {
  ReviewSession session(seven_moves());
  session.show(3);
  session.take(review_of(seven_moves(), {}));
  EXPECT_EQ(session.line().shown(), 3U);
  EXPECT_EQ(session.next_mistake(), std::nullopt);
}

TEST(ReviewSessions, CopeWithAGameThatEndedBeforeItsFirstMove) {
  ReviewSession session(record("classic", "-", Outcome::o_wins));
  EXPECT_DOUBLE_EQ(session.progress(), 0);
  session.take({{3, 3}});
  session.show(5);
  EXPECT_EQ(render(session.headline()), "The empty board.");
  EXPECT_EQ(session.shown_move(), nullptr);
  EXPECT_TRUE(session.remarks().empty());
}

}  // namespace
}  // namespace noughts::test
