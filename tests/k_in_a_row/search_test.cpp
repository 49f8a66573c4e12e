#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "games/analysis.hpp"
#include "games/computer.hpp"
#include "k_in_a_row/line_games.hpp"

namespace noughts::test {
namespace {

using namespace engine;
using testing::AnyOf;
using enum Proof::Result;

Cell move_of(Bot bot, const Position& played, std::uint64_t seed,
             const Limits& limits = {.nodes = 3000}) {
  TranspositionTable table(small_memory);
  Random random(seed);
  return play(played, bot, random, limits, table);
}

RankedMove best_in(const Position& played, const Limits& limits = {.nodes = 5000}) {
  TranspositionTable table(small_memory);
  return analyse(played, limits, table).moves.front();
}

TEST(Master, KeepsTheValueOfEveryClassicPosition) {
  Minimax minimax;
  std::uint64_t seed = 0;
  for_each_classic_position([&](const Position& played) {
    if (played.legal_count() == 0) return;
    const Cell cell = move_of(Bot::master, played, ++seed, {.nodes = 1'000'000});
    ASSERT_EQ(result_of(minimax.worth(played, cell)), result_of(minimax.worth(played)));
  });
  EXPECT_EQ(seed, 4520U);
}

TEST(Master, VariesAmongEqualMoves) {
  for (const Position& played : {position("classic", "-"), position("gomoku", "h8")}) {
    std::set<Cell> cells;
    for (std::uint64_t seed = 0; seed < 12; ++seed)
      cells.insert(move_of(Bot::master, played, seed));
    EXPECT_GT(cells.size(), 2U);
  }
}

/// X can make a four on h8 and then on h11, which is also an open three.
constexpr std::string_view chain_of_fours = "e8 d8 f8 a1 g8 o1 h9 h7 h10 a15 i12 o15 j13 a3";

TEST(AnalyseLines, FindsAForcedWinAndPlaysItOut) {
  for (const auto* game : {"gomoku", "gomoku-exact", "99x101k5"}) {
    Position played = position(game, chain_of_fours);
    // Without what it has proved, so short a search may come upon a slower win first.
    TranspositionTable table(small_memory);
    const auto best = [&] { return analyse(played, {.nodes = 5000}, table).moves.front(); };
    const Proof proof = best().value.proof.value();
    EXPECT_EQ(proof.result, win);
    EXPECT_GT(proof.length, 3);
    for (int moves = 0; moves < proof.length && played.legal_count() > 0; ++moves)
      played.play(best().cell);
    EXPECT_EQ(played.outcome(), Outcome::x_wins) << game;
  }
}

TEST(AnalyseLines, MakesAnOpenFourBeforeAnySlowerThreat) {
  const Position played = position("gomoku-exact", std::string(chain_of_fours) + " h11 h12");
  EXPECT_EQ(best_in(played).value.proof, (Proof{win, 3}));
  EXPECT_EQ(best_in(played, {.depth = 0}).cell, cell("k14"));
}

TEST(AnalyseLines, StopsAForcedWin) {
  EXPECT_THAT(best_in(position("gomoku", "h8 a1 i8 a15 j8")).cell, AnyOf(cell("g8"), cell("k8")));
  EXPECT_THAT(best_in(position("20x20k7", "h8 a1 i8 a15 j8 t1 k8 t20 l8")).cell,
              AnyOf(cell("g8"), cell("m8")));
  // h8 would make a four and an open three at once.
  Position played = position("gomoku", "e8 d8 f8 g9 g8 g7 h9 g10 h10");
  played.play(best_in(played).cell);
  EXPECT_FALSE(best_in(played).value.is_proved(win));
  EXPECT_TRUE(best_in(position("gomoku", "e8 d8 f8 g9 g8 g7 h9 g10 h10 a1")).value.is_proved(win));
}

TEST(AnalyseLines, KnowsThatSixDoesNotWinExactly) {
  constexpr std::string_view moves = "a1 a15 b1 c15 c1 e15 e1 o8 f1 o13";
  EXPECT_EQ(best_in(position("gomoku", moves)).value.proof, (Proof{win, 1}));
  EXPECT_NE(best_in(position("gomoku-exact", moves)).value.proof, (Proof{win, 1}));
}

TEST(AnalyseLines, RanksDistinctMovesBestFirst) {
  TranspositionTable table(small_memory);
  const auto moves = analyse(position("gomoku", "h8 i9 h9"), {.depth = 3}, table, 6).moves;
  std::set<Cell> cells;
  for (const RankedMove& move : moves) cells.insert(move.cell);
  EXPECT_EQ(cells.size(), 6U);
  EXPECT_TRUE(std::ranges::is_sorted(
      moves, std::greater(), [](const RankedMove& move) { return move.value.expectation; }));
}

TEST(AnalyseLines, DoesTheSameWorkOnAnyLargeBoard) {
  for (const std::string length : {"5", "6"}) {
    const auto work_on = [&](const std::string& size) {
      TranspositionTable table(small_memory);
      return analyse(position(size + "k" + length, "ax50 ay51 ax51"), {.depth = 3}, table);
    };
    EXPECT_EQ(work_on("99x101").moves, work_on("1000x1000").moves);
  }
}

TEST(AnalyseLines, EndsAnEndlessSearchOnACancel) {
  for (const auto* game : {"gomoku", "8x8k5", "1000x1000k64"}) {
    TranspositionTable table(small_memory);
    Analysis analysis;
    std::jthread thinker([&](std::stop_token cancel) {
      analysis = analyse(position(game, "d4"), {.threads = 2, .cancel = std::move(cancel)}, table);
    });
    thinker.request_stop();
    thinker.join();
    EXPECT_EQ(analysis.moves.size(), 1U);
  }
}

TEST(AnalyseLines, KeepsItsSignature) {
  std::uint64_t nodes = 0;
  for (const auto* game : {"gomoku", "gomoku-exact", "12x12k4", "19x19k6"}) {
    TranspositionTable table(small_memory);
    nodes += analyse(position(game, "e5 f6 h5"), {.depth = 7}, table).nodes;
  }
  EXPECT_EQ(nodes, 8776U);
}

TEST(LineLevels, TakeAndBlockAWinInOneHoweverTightTheLimits) {
  Random random(2);
  for (const auto& [game, empty_cells] : {std::pair("classic", 4),
                                          {"6x5k4-exact", 14},
                                          {"gomoku", 150},
                                          {"30x30k5", 400},
                                          {"1x70k2", 60}}) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const Position played = scattered(game, empty_cells, random);
      PerMark<std::set<Cell>> wins;
      played.for_each_legal([&](Cell cell) {
        for (const Mark mark : both_marks) {
          if (played.as<KInARow::Board>().grid().wins_at(cell, mark)) wins[mark].insert(cell);
        }
      });
      std::set<Cell> right = wins[played.turn()];
      if (right.empty())
        right = wins[other(played.turn())].size() == 1 ? wins[other(played.turn())]
                                                       : legal_cells(played);
      for (const Bot bot : {Bot::skilled, Bot::expert, Bot::master}) {
        EXPECT_TRUE(right.contains(move_of(bot, played, seed, {.nodes = 0})))
            << game << ' ' << seed;
      }
    }
  }
}

TEST(LineLevels, CanBeBeatenAtClassicTheBetterMoreSeldom) {
  const auto slips_of = [](Bot bot) {
    // After opposite corners, O loses by taking a corner.
    const Position played = position("classic", "a1 b2 c3");
    int slips = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const Cell reply = move_of(bot, played, seed);
      slips += reply == cell("a3") || reply == cell("c1") ? 1 : 0;
    }
    return slips;
  };
  EXPECT_GT(slips_of(Bot::expert), 0);
  EXPECT_GT(slips_of(Bot::skilled), slips_of(Bot::expert));
}

}  // namespace
}  // namespace noughts::test
