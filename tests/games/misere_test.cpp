#include <gmock/gmock.h>

#include "coach/review.hpp"
#include "games/analysis.hpp"
#include "games/computer.hpp"
#include "support/helpers.hpp"
#include "support/positions.hpp"
#include "text/descriptions.hpp"

namespace noughts::test {
namespace {

/// By the naive rules of classic, with the winner turned round: 1 if `mover` wins, -1 if it loses.
int worth(const NaiveGame::Marks& marks, Mark mover) {
  static std::map<std::pair<NaiveGame::Marks, Mark>, int> known;
  if (const auto found = known.find({marks, mover}); found != known.end()) return found->second;
  const NaiveGame naive{classic, marks};
  int best = naive.outcome() == Outcome::draw ? 0 : 1;
  if (naive.outcome() == Outcome::open) best = -1;
  for (const Cell cell : naive.legal()) {
    NaiveGame::Marks next = marks;
    next[cell] = mover;
    best = std::max(best, -worth(next, other(mover)));
  }
  return known[{marks, mover}] = best;
}

int worth(const Position& position) { return worth(marks_of(position), position.turn()); }

int worth(Position position, Cell cell) {
  position.play(cell);
  return -worth(position);
}

TEST(Misere, ALineLosesWithTheNinthMoveToo) {
  EXPECT_EQ(position("misere", "1 4 2 5 3").outcome(), Outcome::o_wins);
  EXPECT_EQ(position("misere", "o: 1 4 2 5 3").outcome(), Outcome::x_wins);
  EXPECT_EQ(position("misere", "1 2 3 5 4 6 8 9 7").outcome(), Outcome::o_wins);
  EXPECT_EQ(position("misere", "1 2 3 5 4 6 8 7 9").outcome(), Outcome::draw);
  EXPECT_EQ(render(describe_position(position("misere", "1 4 2 5 3"))),
            "O wins, as X has a line from a3 to c3.");
}

TEST(Misere, OnlyTheCentreSavesTheBeginner) {
  const Position start = position("misere", "-");
  start.for_each_legal(
      [&](Cell first) { EXPECT_EQ(worth(start, first), first == cell("b2") ? 0 : -1); });
}

TEST(Misere, MasterTheSolverAndTheHintsAreRightInEveryPosition) {
  std::set<NaiveGame::Marks> seen;
  Random random(1);
  engine::TranspositionTable table(1U << 16U);
  const std::function<void(const Position&)> walk = [&](const Position& position) {
    if (position.outcome() != Outcome::open || !seen.insert(marks_of(position)).second) return;
    const int best = worth(position);
    const std::array outcomes{win_for(other(position.turn())), Outcome::draw,
                              win_for(position.turn())};
    EXPECT_EQ(engine::solve(position, {}, table).outcome, outcomes.begin()[best + 1]);
    EXPECT_EQ(worth(position, engine::play(position, Bot::master, random, {.depth = 9}, table)),
              best);
    const coach::Advice advice = advise(position, coach::appraise(position, {}, table));
    EXPECT_EQ(worth(position, advice.cell), best);
    const std::array claims{"keeps trying|makes a line", "keeps the draw",
                            "wins for sure|leaves the other player"};
    const std::string reason = render(advice.reason);
    EXPECT_TRUE(std::ranges::any_of(split(claims.begin()[best + 1], '|'), [&](const auto& claim) {
      return count(reason, claim) > 0;
    })) << reason;
    position.for_each_legal([&](Cell cell) {
      Position next = position;
      next.play(cell);
      walk(next);
    });
  };
  walk(position("misere", "-"));
  EXPECT_EQ(seen.size(), 4520U);
}

TEST(Misere, AReviewProvesEachMoveAndCallsJustTheLosingOnesBlunders) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Record played = random_record(game("misere"), seed, 9);
    const coach::Review review =
        coach::review(coach::Reviewer(played, std::chrono::minutes(1))).value();
    for (std::size_t ply = 0; ply < played.moves.size(); ++ply) {
      const Position before = played.position_after(ply);
      EXPECT_TRUE(review.moves[ply].is_proved);
      EXPECT_EQ(review.moves[ply].grade == coach::Grade::blunder,
                worth(before, played.moves[ply].cell) < worth(before));
    }
  }
}

TEST(Misere, DefensiveAndHardStayOutOfALineAndHardCorners) {
  engine::TranspositionTable table(1U << 16U);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    for (const Bot bot : {Bot::defensive, Bot::hard}) {
      EXPECT_NE(engine::play(position("misere", "1 4 2 5"), bot, random, {}, table), cell("c3"));
    }
    // O at 9 leaves X only 3, which completes the top row.
    EXPECT_EQ(engine::play(position("misere", "1 4 2 5 6 7 8"), Bot::hard, random, {}, table),
              cell("c1"));
  }
}

}  // namespace
}  // namespace noughts::test
