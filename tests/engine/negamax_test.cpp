#include <gtest/gtest.h>

#include "games/defaults/game_type.hpp"
#include "k_in_a_row/line_games.hpp"

namespace noughts::test {
namespace {

/// K in a row as it would be played with nothing but its rules.
using Bare = GameType<KInARow::Board>;

void expect_minimax(const Position& position, Minimax& minimax) {
  engine::TranspositionTable table(small_memory);
  const auto& board = position.as<Bare::Board>();
  const auto moves = Bare::analyse(board, {}, table, engine::all_moves).moves;
  ASSERT_EQ(std::ssize(moves), position.legal_count());
  EXPECT_EQ(minimax.worth(position, moves.front().cell), minimax.worth(position));
  for (const auto& [cell, value] : moves) {
    const int worth = minimax.worth(position, cell);
    const int length = worth == 0 ? 0 : Minimax::instant_win - std::abs(worth);
    EXPECT_EQ(value.proof, (engine::Proof{result_of(worth), length}));
  }
  EXPECT_EQ(Bare::solve(board, {}, table).outcome,
            outcome_of(result_of(minimax.worth(position)), position.turn()));
  for (int own_moves = 1; own_moves <= 3; ++own_moves) {
    engine::Budget budget({});
    engine::NodeCounter counter(budget);
    EXPECT_EQ(Bare::wins_within(board, position.turn(), own_moves, table, counter),
              minimax.worth(position) > Minimax::instant_win - (2 * own_moves));
    EXPECT_EQ(Bare::wins_within(board, other(position.turn()), own_moves, table, counter),
              -minimax.worth(position) >= Minimax::instant_win - (2 * own_moves));
  }
}

TEST(Negamax, AgreesWithMinimax) {
  Random random(1);
  for (const char* name : {"classic", "4x4k3", "5x3k3-exact"}) {
    Minimax minimax;
    for (int round = 0; round < 40; ++round) {
      expect_minimax(scattered(name, 4 + random.below(4), random), minimax);
    }
  }
}

TEST(Negamax, BlocksUnderAnyLimitAndClaimsNothingUnproved) {
  engine::TranspositionTable table(small_memory);
  const Position threatened = position("6x6k4", "a1 f6 b1 f4 c1");
  const auto& board = threatened.as<Bare::Board>();
  EXPECT_EQ(Bare::analyse(board, {.nodes = 1}, table, 1).moves.front().cell, cell("d1"));
  EXPECT_EQ(Bare::solve(board, {.nodes = 1000}, table).outcome, std::nullopt);
}

}  // namespace
}  // namespace noughts::test
