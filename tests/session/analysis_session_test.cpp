#include "session/analysis_session.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;

AnalysisSession analysis_of(std::string_view game_name, std::string_view moves) {
  AnalysisSession session;
  session.open(coach::Study(record(game_name, moves)));
  return session;
}

std::vector<engine::RankedMove> guesses() { return {{cell("a1"), {0.2}}, {cell("c3"), {0.1}}}; }

TEST(AnalysisSessions, LookLongerEachTimeAndThenStop) {
  AnalysisSession session;
  for (const auto time : {60ms, 240ms, 960ms, 3840ms}) {
    EXPECT_EQ(session.next_look(), time);
    session.take(guesses());
  }
  EXPECT_EQ(session.next_look(), std::nullopt);
  const auto pointers = session.scene().pointers;
  ASSERT_EQ(pointers.size(), 2U);
  EXPECT_EQ(pointers[1].cell, cell("c3"));
  EXPECT_EQ(pointers[1].rank, 2);
}

TEST(AnalysisSessions, StopLookingOnceAllIsProved) {
  AnalysisSession session = analysis_of("classic", "a1 a2 b1 b2");
  engine::TranspositionTable table;
  session.take(rank_moves(session.position(), 10s, table));
  ASSERT_EQ(session.best().size(), 4U);
  EXPECT_EQ(session.best().front().cell, cell("c1"));
  EXPECT_EQ(session.next_look(), std::nullopt);
}

TEST(AnalysisSessions, ForgetTheRankingWhenThePositionChanges) {
  const std::vector<std::function<void(AnalysisSession&)>> changes{
      [](auto& session) { session.show(0); },
      [](auto& session) { EXPECT_TRUE(session.play(cell("a1"))); },
      [](auto& session) { EXPECT_TRUE(session.read("a1 a2")); },
      [](auto& session) { session.open(coach::Study()); }};
  for (const auto& change : changes) {
    AnalysisSession session = analysis_of("classic", "b2");
    session.take(guesses());
    change(session);
    EXPECT_TRUE(session.best().empty());
    EXPECT_EQ(session.next_look(), 60ms);
  }
}

TEST(AnalysisSessions, ChangeNothingWhenTheyRefuse) {
  AnalysisSession session = analysis_of("classic", "b2");
  session.take(guesses());
  EXPECT_FALSE(session.play(cell("b2")));
  EXPECT_FALSE(session.read("a1 a1"));
  EXPECT_EQ(session.study().notation(), "b2");
  EXPECT_EQ(session.best().size(), 2U);
  EXPECT_EQ(session.next_look(), 240ms);
}

TEST(AnalysisSessions, TakeNoMoveAndNoLookAtTheEnd) {
  const AnalysisSession session = analysis_of("classic", x_wins_classic);
  EXPECT_FALSE(session.takes_moves());
  EXPECT_EQ(session.next_look(), std::nullopt);
}

TEST(AnalysisSessions, LetThePlayerDrawForChance) {
  AnalysisSession session = analysis_of("nine-in-one", x_takes_a_board);
  EXPECT_EQ(render(session.status()), "Click the board that chance is to draw.");
  EXPECT_TRUE(session.takes_moves());
  EXPECT_EQ(session.next_look(), std::nullopt);
  ASSERT_TRUE(session.play(cell("e5")));
  EXPECT_EQ(session.study().notation(), "i2 i4 i3 i7 i1 @5");
  EXPECT_EQ(session.next_look(), 60ms);
}

}  // namespace
}  // namespace noughts::test
