#include "catalogue/every_game.hpp"
#include "coach/review.hpp"
#include "games/analysis.hpp"
#include "games/computer.hpp"

namespace noughts::test {
namespace {

constexpr std::size_t little_memory = 1U << 16U;

/// The position before the last move of some random games that this move won.
std::vector<Position> wins_in_one(const std::function<Record(std::uint64_t)>& whole_game) {
  std::vector<Position> found;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Record played = whole_game(seed);
    const Position last = played.position_after(played.moves.size() - 1);
    if (played.verdict.outcome == win_for(last.turn())) found.push_back(last);
  }
  return found;
}

TEST_P(EveryEntry, EachComputerPlaysLegallyAndRepeatsItselfFromASeed) {
  const Record played = whole_game(1);
  for (const std::size_t ply : {std::size_t{0}, played.moves.size() / 2, played.moves.size() - 1}) {
    const Position position = played.position_after(ply);
    for (const Bot bot : all_bots) {
      const auto move = [&] {
        Random random(ply);
        engine::TranspositionTable table(little_memory);
        return engine::play(position, bot, random, {.nodes = 2000}, table);
      };
      EXPECT_EQ(position.check(move()), std::nullopt) << bot_name(bot);
      EXPECT_EQ(move(), move()) << bot_name(bot);
    }
  }
}

TEST_P(EveryEntry, AHintAndTheSolverSeeAWinInOne) {
  for (const Position& position : wins_in_one(whole_game)) {
    Position next = position;
    next.play(coach::hint(position).cell);
    EXPECT_EQ(next.outcome(), win_for(position.turn()));
    if (!engine::can_solve(rules())) continue;
    engine::TranspositionTable table(little_memory);
    EXPECT_EQ(engine::solve(position, {}, table).outcome, win_for(position.turn()));
  }
}

TEST_P(EveryEntry, AReviewGradesEachMoveAndItsAdviceIsLegal) {
  const Record played = random_record(rules(), 3, 8);
  const auto review = coach::review(coach::Reviewer(played, std::chrono::milliseconds(40))).value();
  ASSERT_EQ(review.moves.size(), played.moves.size());
  for (std::size_t ply = 0; ply < played.moves.size(); ++ply) {
    const auto& better = review.moves[ply].better;
    EXPECT_EQ(better.has_value(), review.moves[ply].grade != coach::Grade::best);
    if (!better) continue;
    EXPECT_EQ(played.position_after(ply).check(better->cell), std::nullopt);
    EXPECT_NE(render(better->reason), "");
  }
}

}  // namespace
}  // namespace noughts::test
