#include <gtest/gtest.h>

#include "games/analysis.hpp"
#include "games/k_in_a_row/solver/maker_maker.hpp"
#include "k_in_a_row/line_games.hpp"

namespace noughts::test {
namespace {

using namespace engine;
using enum Proof::Result;

constexpr std::array small_games{"classic",     "4x3k3",       "4x4k3-exact", "4x4k4",
                                 "5x4k4",       "5x5k4-exact", "6x6k4",       "9x1k3-exact",
                                 "6x2k2-exact", "7x6k5",       "7x6k5-exact"};

/// Positions in which nobody has a win in one, since those would prove little.
void for_each_small_position(auto&& check) {
  Random random(5);
  for (const auto* game : small_games) {
    for (int left = 8, tries = 0; left > 0 && tries < 400; ++tries) {
      const Position played = scattered(game, 6 + random.below(3), random);
      bool is_quiet = true;
      played.for_each_legal([&](Cell cell) {
        is_quiet = is_quiet && !played.as<KInARow::Board>().grid().wins_at(cell, played.turn());
      });
      if (!is_quiet) continue;
      SCOPED_TRACE(std::string(game) + " " + std::to_string(tries));
      Minimax minimax;
      check(played, minimax);
      --left;
    }
  }
}

TEST(MakerMaker, AgreesWithMinimaxOnEveryMove) {
  std::map<Proof::Result, int> seen;
  for_each_small_position([&](const Position& played, Minimax& minimax) {
    const proof::Hypergraph hypergraph =
        proof::hypergraph_of(played.as<KInARow::Board>().grid()).value();
    Budget budget({});
    NodeCounter counter(budget);
    proof::ProofTable proofs(small_memory);
    proof::MakerMaker maker_maker(hypergraph, played.turn(), proofs, counter);
    const proof::Answer answer = maker_maker.solve().value();
    ++seen[answer.result];
    EXPECT_EQ(answer.result, result_of(minimax.worth(played)));
    EXPECT_EQ(answer.result, result_of(minimax.worth(played, hypergraph.cells[answer.cell])));
    for (std::size_t cell = 0; cell < hypergraph.cells.size(); ++cell) {
      EXPECT_EQ(maker_maker.result_of(proof::only(cell)),
                result_of(minimax.worth(played, hypergraph.cells[cell])));
    }
  });
  for (const auto result : {win, draw, loss}) EXPECT_GT(seen[result], 3);
}

/// Plain minimax for a siege, on the cells that each side holds.
class Besieger {
 public:
  explicit Besieger(const proof::Goals& goals) : goals_(goals.begin(), goals.end()) {}

  bool wins(proof::Cells own, proof::Cells blocked, bool is_to_move) {
    proof::Cells open = 0;
    for (const proof::Goal& goal : goals_) {
      if ((goal.cells & ~own) == 0) return true;
      if ((goal.cells & blocked) == 0) open |= goal.cells & ~own;
    }
    if (open == 0) return false;
    const auto [known, is_new] = known_.try_emplace({own, blocked, is_to_move}, !is_to_move);
    for (; is_new && open != 0 && known->second != is_to_move; open = proof::without_first(open)) {
      const proof::Cells cell = proof::only(proof::first_of(open));
      known->second =
          is_to_move ? wins(own | cell, blocked, false) : wins(own, blocked | cell, true);
    }
    return known->second;
  }

 private:
  std::vector<proof::Goal> goals_;
  std::map<std::tuple<proof::Cells, proof::Cells, bool>, bool> known_;
};

TEST(MakerBreaker, AgreesWithMinimaxAndNeedsNoCellOutsideItsZone) {
  Random random(9);
  proof::ProofTable proofs(small_memory);
  int wins = 0;
  constexpr int rounds = 150;
  for (int round = 0; round < rounds; ++round) {
    proof::Goals goals;
    for (int count = 5 + random.below(10); count > 0; --count) {
      proof::Cells cells = 0;
      for (const int size = 3 + random.below(2); std::popcount(cells) < size;)
        cells |= proof::only(static_cast<std::size_t>(random.below(9)));
      goals.add({cells, std::popcount(cells)});
    }
    Besieger plain(goals);
    Budget budget({});
    NodeCounter counter(budget);
    const auto [attacker_wins, zone] = proof::MakerBreaker(proofs, counter).attack(goals);
    ASSERT_EQ(attacker_wins, plain.wins(0, 0, true)) << round;
    ASSERT_EQ(attacker_wins,
              attacker_wins ? plain.wins(0, ~zone, true) : plain.wins(~zone, 0, true))
        << round;
    wins += attacker_wins ? 1 : 0;
  }
  EXPECT_GT(wins, rounds / 5);
  EXPECT_LT(wins, rounds * 4 / 5);
}

TEST(SolveLines, AgreesWithMinimax) {
  for_each_small_position([](const Position& played, Minimax& minimax) {
    TranspositionTable table(small_memory);
    const Solution solution = solve(played, {}, table);
    const int worth = minimax.worth(played);
    EXPECT_EQ(solution.outcome, worth == 0
                                    ? Outcome::draw
                                    : win_for(worth > 0 ? played.turn() : other(played.turn())));
    EXPECT_EQ(result_of(minimax.worth(played, solution.best.value())), result_of(worth));
  });
}

TEST(SolveLines, FindsThePublishedValuesOfEmptyBoards) {
  using enum Outcome;
  for (const auto& [game, outcome] : {std::pair("classic", draw),
                                      {"4x4k3", x_wins},
                                      {"4x4k4", draw},
                                      {"5x4k4", draw},
                                      {"5x5k4", draw},
                                      {"6x5k4", x_wins},
                                      {"6x6k5", draw}}) {
    for (const int threads : {1, 3}) {
      TranspositionTable table(small_memory);
      EXPECT_EQ(solve(position(game, "-"), {.threads = threads}, table).outcome, outcome) << game;
    }
  }
}

TEST(SolveLines, ProvesWhatItCanOnLargeBoards) {
  TranspositionTable table(small_memory);
  const Limits limits{.nodes = 5000};
  EXPECT_EQ(solve(position("30x30k16", "-"), limits, table).outcome, Outcome::draw);
  EXPECT_EQ(solve(position("99x101k5", "h8 a1 i8 a9 j8 cu101"), limits, table).outcome,
            Outcome::x_wins);
  EXPECT_EQ(solve(position("99x101k5", "h8 a1 i8 a9 j8 cu101 k8"), limits, table).outcome,
            Outcome::x_wins);
  for (const auto* game : {"gomoku", "8x8k5"}) {
    const Solution solution = solve(position(game, "-"), limits, table);
    EXPECT_FALSE(solution.outcome);
    EXPECT_FALSE(solution.best);
  }
}

TEST(AnalyseLines, ProvesNothingFalse) {
  int proofs = 0;
  for_each_small_position([&](const Position& played, Minimax& minimax) {
    // A depth keeps the solver out of it.
    for (const Limits& limits : {Limits{}, Limits{.depth = 1}, Limits{.depth = 4}}) {
      TranspositionTable table(small_memory);
      for (const auto& [cell, value] : analyse(played, limits, table, all_moves).moves) {
        ASSERT_TRUE(value.proof || limits.depth);
        if (!value.proof) continue;
        const int worth = minimax.worth(played, cell);
        EXPECT_EQ(value.proof->result, result_of(worth));
        EXPECT_GE(value.proof->length, worth == 0 ? 0 : Minimax::instant_win - std::abs(worth));
        proofs += limits.depth ? 1 : 0;
      }
    }
  });
  EXPECT_GT(proofs, 200);
}

}  // namespace
}  // namespace noughts::test
