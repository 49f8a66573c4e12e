#include <map>

#include <gtest/gtest.h>

#include "engine/raw_weights.hpp"
#include "games/ultimate/engine/evaluator.hpp"
#include "support/positions.hpp"
#include "ultimate/ultimate_games.hpp"

namespace noughts::test {
namespace {

using namespace engine::ultimate;

Board::State state_of(const Position& position, Mark mover) {
  if (position.awaits_chance()) return Board::State::awaiting_chance;
  if (position.outcome() == Outcome::open) return Board::State::playing;
  if (position.outcome() == Outcome::draw) return Board::State::drawn;
  return position.outcome() == win_for(mover) ? Board::State::won : Board::State::lost;
}

void expect_same_moves(const Board& board, const Position& position) {
  std::set<Cell> cells;
  bool can_win = false;
  board.for_each_step([&](Step step) {
    cells.insert(step.on_grid());
    const Position next = after(position, step.on_grid());
    can_win = can_win || next.outcome() == win_for(position.turn());
    EXPECT_EQ(board.after(step).state(), state_of(next, other(position.turn())));
  });
  EXPECT_EQ(cells, legal_cells(position));
  EXPECT_EQ(board.wins_at_once(), can_win);
  EXPECT_EQ(board.key(), Board(position.as<UltimateBoard>()).key());
}

TEST(EngineBoard, FollowsTheRulesThroughRandomGames) {
  for (const auto name : ultimate_games) {
    for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
      SCOPED_TRACE(std::string(name) + ", seed " + std::to_string(seed));
      const Record played = random_record(game(name), seed, 81);
      Position position(played.rules, played.first);
      Board board(position.as<UltimateBoard>());
      for (const Move& move : played.moves) {
        expect_same_moves(board, position);
        if (played.verdict.outcome == win_for(position.turn())) {
          EXPECT_TRUE(board.may_win(board.mover(), board.waiter()));
        }
        position.replay(move);
        board = board.after(Step::at(board_of(move.cell).index(), square_of(move.cell).index()));
        if (move.drawn) board = board.sent_to(move.drawn->index());
      }
      EXPECT_TRUE(board.is_over());
    }
  }
}

std::uint64_t count_paths(const Board& board, int depth) {
  if (depth == 0) return 1;
  std::uint64_t paths = 0;
  board.for_each_step([&](Step step) { paths += count_paths(board.after(step), depth - 1); });
  return paths;
}

TEST(EngineBoard, HasThePublishedNumberOfMovePaths) {
  EXPECT_EQ(count_paths(Board(UltimateBoard(UltimateRules::standard, Mark::x)), 5), 473'256U);
}

std::vector<int> all_outputs(Evaluator& evaluator, const Position& position) {
  const Board board(position.as<UltimateBoard>());
  Products products;
  const auto [score, doubt] = evaluator.evaluate(board, products);
  std::vector<int> outputs{score, doubt};
  outputs.insert(outputs.end(), products.values.begin(), products.values.end());
  evaluator.rate_steps(board, products, [&](Step, int rating) { outputs.push_back(rating); });
  return outputs;
}

TEST(Network, GivesTheSameNumbersWithEveryInstructionSetAndWhateverItSawBefore) {
  const std::vector<Kernels> usable = usable_kernels();
  ASSERT_STREQ(usable.back().name, "plain");
  ASSERT_STREQ(usable.front().name, best_kernels().name);
  for (const Kernels& kernels : usable) {
    Evaluator evaluator(trained_weights(), kernels);
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      for (const Position& position : random_positions(ultimate_games.at(seed), seed)) {
        Evaluator fresh(trained_weights(), usable.back());
        ASSERT_EQ(all_outputs(evaluator, position), all_outputs(fresh, position)) << kernels.name;
      }
    }
  }
}

TEST(Network, RefusesWeightsOfAnotherSize) {
  EXPECT_THROW(engine::from_raw_bytes<Weights>("too short"), std::invalid_argument);
}

}  // namespace
}  // namespace noughts::test
