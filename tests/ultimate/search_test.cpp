#include <algorithm>
#include <thread>

#include <gtest/gtest.h>

#include "games/analysis.hpp"
#include "games/computer.hpp"
#include "support/positions.hpp"
#include "ultimate/ultimate_games.hpp"

namespace noughts::test {
namespace {

using namespace engine;
using enum Proof::Result;

constexpr std::size_t small_memory = 1U << 18U;
constexpr int instant_win = 100;

int worth_of(const Position& position, Cell cell);

/// Plain minimax on the rules. A win is worth `instant_win` less the moves that it takes.
int minimax(const Position& position) {
  int best = -instant_win;
  position.for_each_legal([&](Cell cell) { best = std::max(best, worth_of(position, cell)); });
  return best;
}

int sign(int number) { return std::clamp(number, -1, 1); }

int worth_of(const Position& position, Cell cell) {
  const Position next = after(position, cell);
  int worth = next.outcome() == Outcome::open ? -minimax(next) : 0;
  if (const auto mark = winner(next.outcome())) {
    worth = mark == position.turn() ? instant_win : -instant_win;
  }
  return worth - sign(worth);
}

Proof proof_of(int worth) {
  if (worth == 0) return {};
  return {worth > 0 ? win : loss, instant_win - std::abs(worth)};
}

/// Plain expectimax on the rules.
double expectation_of(const Position& position, Cell cell) {
  const Position next = after(position, cell);
  if (next.outcome() != Outcome::open) return sign(worth_of(position, cell));
  double total = 0;
  int draws = 0;
  for_each_draw(next, [&](const Position& sent) {
    double best = -1;
    sent.for_each_legal([&](Cell reply) { best = std::max(best, expectation_of(sent, reply)); });
    total -= best;
    ++draws;
  });
  return total / draws;
}

TEST(Solve, AgreesWithMinimax) {
  // One table for all, so that what is left from other positions and rules must do no harm.
  TranspositionTable table(small_memory);
  std::set<int> seen;
  int threads = 1;
  for (const auto* name : {"ultimate", "ultimate-count"}) {
    for (const Position& position : endgames(name, 9, 30)) {
      const int expected = sign(minimax(position));
      const Mark victor = expected > 0 ? position.turn() : other(position.turn());
      const Solution solution = solve(position, {.threads = 1 + (++threads % 3)}, table);
      ASSERT_EQ(solution.outcome, expected == 0 ? Outcome::draw : win_for(victor));
      ASSERT_EQ(sign(worth_of(position, solution.best.value())), expected);
      seen.insert(expected);
    }
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(Solve, KeepsItsVerdictAlongTheBestLine) {
  for (const auto* name : {"ultimate", "ultimate-count"}) {
    for (Position position : endgames(name, 22, 10)) {
      std::set<Outcome> verdicts;
      while (position.outcome() == Outcome::open) {
        TranspositionTable table(small_memory);
        const Solution solution = solve(position, {}, table);
        verdicts.insert(solution.outcome.value());
        position.play(solution.best.value());
      }
      EXPECT_EQ(verdicts, std::set{position.outcome()});
    }
  }
}

TEST(Solve, ClaimsNothingWhenALimitComesFirst) {
  TranspositionTable table(small_memory);
  const Solution solution = solve(position("ultimate", "e5"), {.nodes = 5000}, table);
  EXPECT_FALSE(solution.outcome);
  EXPECT_FALSE(solution.best);
}

TEST(Analyse, GivesEachMoveOfAnEndgameItsResultAndLength) {
  for (const auto* name : {"ultimate", "ultimate-count"}) {
    for (const Position& position : endgames(name, 8, 25)) {
      TranspositionTable table(small_memory);
      for (const auto& [cell, value] : analyse(position, {}, table, all_moves).moves) {
        ASSERT_EQ(value.proof, proof_of(worth_of(position, cell))) << name << ' ' << cell;
      }
    }
  }
}

TEST(Analyse, WeighsTheDrawnBoardAsChance) {
  int gambles = 0;
  for (const Position& position : endgames("nine-in-one", 7, 40)) {
    TranspositionTable table(small_memory);
    for (const auto& [cell, value] : analyse(position, {}, table, all_moves).moves) {
      const double expected = expectation_of(position, cell);
      EXPECT_NEAR(value.expectation, expected, 0.01);
      EXPECT_EQ(value.is_proved(win), expected == 1);
      EXPECT_EQ(value.is_proved(loss), expected == -1);
      gambles += expected != 0 && std::abs(expected) < 1 ? 1 : 0;
    }
  }
  EXPECT_GT(gambles, 10);
}

TEST(Analyse, RanksEveryLegalMoveHoweverTightTheLimits) {
  static const std::stop_source cancelled;  // GCC 12 takes a local one for uninitialised.
  cancelled.request_stop();
  TranspositionTable table(small_memory);
  for (const Limits& limits :
       {Limits{.nodes = 0}, Limits{.nodes = 1500, .threads = 3},
        Limits{.time = std::chrono::milliseconds(0)}, Limits{.cancel = cancelled.get_token()}}) {
    for (const Position& position : random_positions("nine-in-one", 5)) {
      const auto moves = analyse(position, limits, table, all_moves).moves;
      std::set<Cell> cells;
      for (const RankedMove& move : moves) cells.insert(move.cell);
      ASSERT_EQ(cells, legal_cells(position));
      ASSERT_TRUE(std::ranges::is_sorted(
          moves, std::greater(), [](const RankedMove& move) { return move.value.expectation; }));
    }
  }
}

TEST(Analyse, NeverLeavesALosingMoveOnTopUnlessAllLose) {
  for (const Position& position : endgames("ultimate-count", 20, 15)) {
    TranspositionTable table(small_memory);
    const bool is_lost = solve(position, {}, table).outcome == win_for(other(position.turn()));
    for (std::uint64_t nodes = 0; nodes < 2000 && !is_lost; nodes += 128) {
      TranspositionTable fresh(small_memory);
      ASSERT_FALSE(analyse(position, {.nodes = nodes}, fresh).moves.front().value.is_proved(loss));
    }
  }
}

TEST(Analyse, EndsAnEndlessSearchOnACancel) {
  TranspositionTable table(small_memory);
  Analysis analysis;
  std::jthread thinker([&](std::stop_token cancel) {
    analysis =
        analyse(position("ultimate", "-"), {.threads = 2, .cancel = std::move(cancel)}, table);
  });
  thinker.request_stop();
  thinker.join();
  EXPECT_EQ(analysis.moves.size(), 1U);
}

TEST(Analyse, UsesTheWorkOfTheLastMove) {
  Position played = position("ultimate-count", "e5 d6 b8");
  TranspositionTable table;
  std::uint64_t with_memory = 0;
  std::uint64_t afresh = 0;
  for (int move = 0; move < 20; ++move) {
    TranspositionTable fresh;
    afresh += analyse(played, {.depth = 9}, fresh).nodes;
    const Analysis analysis = analyse(played, {.depth = 9}, table);
    with_memory += analysis.nodes;
    played.play(analysis.moves.front().cell);
  }
  EXPECT_LT(with_memory, afresh);
}

// A change that is meant to alter no search must keep this number.
TEST(Analyse, KeepsItsSignature) {
  std::uint64_t nodes = 0;
  for (const auto name : ultimate_games) {
    TranspositionTable table(small_memory);
    for (const Position& position : random_positions(name, 1)) {
      nodes += analyse(position, {.depth = 8}, table).nodes;
    }
  }
  EXPECT_EQ(nodes, 158'378U);
}

bool wins_at_once(const Position& position, Cell cell) {
  return after(position, cell).outcome() == win_for(position.turn());
}

bool may_lose_at_once(const Position& position, Cell cell) {
  const Position next = after(position, cell);
  bool may_lose = next.outcome() == win_for(other(position.turn()));
  for_each_draw(next, [&](const Position& sent) {
    sent.for_each_legal([&](Cell reply) { may_lose = may_lose || wins_at_once(sent, reply); });
  });
  return may_lose;
}

TEST(Levels, NeverOverlookAWinOrALossInOne) {
  Random random(4);
  TranspositionTable table(small_memory);
  int wins = 0;
  int dangers = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto positions = random_positions(ultimate_games.at(seed % 3), seed);
    for (const Position& position : std::span(positions).last(10)) {
      const auto cells = legal_cells(position);
      const bool can_win = std::ranges::any_of(cells, std::bind_front(wins_at_once, position));
      const auto losing = std::ranges::count_if(cells, std::bind_front(may_lose_at_once, position));
      const bool must_take_care = !can_win && losing > 0 && losing < std::ssize(cells);
      wins += can_win ? 1 : 0;
      dangers += must_take_care ? 1 : 0;
      for (const Bot bot : {Bot::skilled, Bot::expert}) {
        const Cell cell = play(position, bot, random, {}, table);
        ASSERT_EQ(wins_at_once(position, cell), can_win);
        ASSERT_FALSE(must_take_care && may_lose_at_once(position, cell));
      }
    }
  }
  EXPECT_GT(wins, 20);
  EXPECT_GT(dangers, 20);
}

TEST(Levels, BelowMasterVaryWithTheSeedAndWithNothingElse) {
  const Position start = position("nine-in-one", "e5 d6");
  TranspositionTable table(small_memory);
  for (const Bot bot : {Bot::skilled, Bot::expert, Bot::master}) {
    std::set<Cell> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Random random(seed);
      Random twin(seed);
      TranspositionTable fresh(small_memory);
      TranspositionTable twins(small_memory);
      const Cell cell = play(start, bot, random, {.nodes = 3000}, fresh);
      ASSERT_EQ(play(start, bot, twin, {.nodes = 3000}, bot == Bot::master ? twins : table), cell);
      seen.insert(cell);
    }
    // The seed also decides which boards are drawn, so `master` must take no notice of it.
    EXPECT_EQ(seen.size() == 1, bot == Bot::master) << bot_name(bot);
  }
}

}  // namespace
}  // namespace noughts::test
