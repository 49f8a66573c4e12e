#include "session/exercise_session.hpp"

#include "support/with_store.hpp"

namespace noughts::test {
namespace {

class ExerciseSessions : public WithStore {
 protected:
  static bool examine(ExerciseSession& session, std::optional<Cell> attempt) {
    session.await(attempt);
    return session.take(session.exercise().examine(attempt));
  }

  /// Without asking to be shown. Returns what the last `take` did.
  static bool do_task(ExerciseSession& session) {
    bool is_earned = false;
    while (!session.exercise().is_task_done()) {
      const Cell right = session.exercise().examine(std::nullopt).answer.value();
      is_earned = examine(session, right);
    }
    return is_earned;
  }

  bool is_stored_as_solved() {
    PuzzleBook later(store, "Ann");
    return later.refresh() && later.has_solved(first);
  }

  PuzzleBook book{store, "Ann"};
  const coach::Puzzle& first = coach::puzzles(gomoku, 2).front();
};

TEST_F(ExerciseSessions, CountASolvedPuzzleAndGoOnToTheNext) {
  ExerciseSession session(book, first);
  EXPECT_THAT(render(session.progress()), testing::StartsWith("0 of "));
  EXPECT_TRUE(do_task(session));
  EXPECT_FALSE(session.takes_moves());
  EXPECT_THAT(render(session.feedback().at(0)), testing::StartsWith("Win in 2: 1 of "));
  EXPECT_TRUE(is_stored_as_solved());

  EXPECT_TRUE(session.go_on());
  EXPECT_EQ(session.puzzle()->number, 2);
  EXPECT_TRUE(session.takes_moves());
  EXPECT_TRUE(session.feedback().empty());
}

TEST_F(ExerciseSessions, DoNotCountAPuzzleWhoseMoveWasShown) {
  ExerciseSession session(book, first);
  EXPECT_FALSE(examine(session, std::nullopt));
  EXPECT_EQ(session.scene().pointers.size(), 1U);
  EXPECT_FALSE(do_task(session));
  EXPECT_THAT(render(session.feedback().at(0)), testing::HasSubstr("does not count"));
  EXPECT_FALSE(is_stored_as_solved());
}

TEST_F(ExerciseSessions, ShowAnAttemptWhileItIsExaminedAndTakeAWrongOneBack) {
  ExerciseSession session(book, first);
  const std::size_t moves = session.exercise().moves().size();
  session.await(cell("a1"));
  EXPECT_FALSE(session.takes_moves());
  EXPECT_EQ(session.scene().pending, cell("a1"));

  EXPECT_FALSE(session.take(session.exercise().examine(cell("a1"))));
  EXPECT_TRUE(session.takes_moves());
  EXPECT_EQ(session.scene().pending, std::nullopt);
  EXPECT_EQ(session.exercise().moves().size(), moves);
  EXPECT_EQ(render(session.feedback().at(0)), "a1 does not win in 2 moves. Try another cell.");
}

TEST_F(ExerciseSessions, DrawNoPieceOnATakenCell) {
  ExerciseSession session(book, first);
  session.await(session.exercise().moves().front().cell);
  EXPECT_EQ(session.scene().pending, std::nullopt);
}

TEST_F(ExerciseSessions, TakeMovesAgainAfterTheHostHasFailed) {
  ExerciseSession session(book, first);
  session.await(cell("a1"));
  session.refuse(verbatim("No engine."));
  EXPECT_TRUE(session.takes_moves());
  EXPECT_EQ(session.scene().pending, std::nullopt);
  EXPECT_EQ(render(session.feedback().at(0)), "No engine.");
}

TEST_F(ExerciseSessions, LeadThroughALessonOneDoneStepAtATime) {
  ExerciseSession session(book, gomoku);
  const std::size_t steps = session.exercise().task_count();
  for (std::size_t step = 1; step <= steps; ++step) {
    EXPECT_FALSE(session.go_on());
    EXPECT_EQ(render(session.progress()),
              "Step " + std::to_string(step) + " of " + std::to_string(steps));
    EXPECT_FALSE(book.has_taken_lesson(gomoku));
    EXPECT_EQ(do_task(session), step == steps);
    EXPECT_EQ(session.go_on(), step < steps);
  }
  EXPECT_TRUE(book.has_taken_lesson(gomoku));
}

}  // namespace
}  // namespace noughts::test
