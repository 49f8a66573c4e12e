#include "engine_measures.hpp"

#include <algorithm>
#include <thread>

#include "games/analysis.hpp"
#include "games/computer.hpp"
#include "games/prelude.hpp"
#include "match/tally.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::duration<double, std::milli>;
using Clock = std::chrono::steady_clock;

/// Between strong players, whoever begins on the empty board wins.
Position even_start(const Ruleset& rules, Random& random) {
  Position position(rules);
  const int moves = even_openings(rules).empty() ? 4 : 3;
  for (int move = 0; move < moves; ++move) position.play(engine::opening_stone(position, random));
  return position;
}

Outcome play_game(Position position, PerMark<Bot> bots, Random& random) {
  // A small part of what `master` searches in its second, so its scores are lower bounds.
  constexpr std::uint64_t masters_nodes = 200'000;
  engine::TranspositionTable table;
  while (position.outcome() == Outcome::open) {
    const Bot bot = bots[position.turn()];
    const auto nodes = bot == Bot::master ? std::optional(masters_nodes) : std::nullopt;
    position.play(engine::play(position, bot, random, {.nodes = nodes}, table));
    while (position.awaits_chance()) {
      const Square board = all_squares.at(static_cast<std::size_t>(random.below(9)));
      if (position.may_send_to(board)) position.send_to(board);
    }
  }
  return position.outcome();
}

}  // namespace

void measure_search(benchmark::State& state, const SeededPosition& middle_game) {
  const engine::Limits limits{.time = 100ms, .threads = static_cast<int>(state.range(0))};
  engine::TranspositionTable table;
  std::uint64_t seed = 0;
  double nodes = 0;
  double depth = 0;
  for ([[maybe_unused]] const auto round : state) {
    const engine::Analysis analysis = analyse(middle_game(++seed), limits, table);
    nodes += static_cast<double>(analysis.nodes);
    depth += analysis.depth;
  }
  state.counters["nodes"] = {nodes, benchmark::Counter::kIsRate};
  state.counters["depth"] = {depth, benchmark::Counter::kAvgIterations};
}

void measure_cancel(benchmark::State& state, const SeededPosition& middle_game) {
  const int threads = static_cast<int>(state.range(0));
  Milliseconds slowest{};
  std::uint64_t seed = 0;
  for ([[maybe_unused]] const auto round : state) {
    engine::TranspositionTable table;
    const Position position = middle_game(seed);
    std::jthread thinker([&](std::stop_token cancel) {
      analyse(position, {.threads = threads, .cancel = std::move(cancel)}, table);
    });
    std::this_thread::sleep_for(500us * seed++);
    const auto start = Clock::now();
    thinker.request_stop();
    thinker.join();
    slowest = std::max<Milliseconds>(slowest, Clock::now() - start);
  }
  state.counters["slowest_ms"] = slowest.count();
}

void measure_ladder(benchmark::State& state, const Ruleset& rules) {
  const Bot upper = all_bots.at(static_cast<std::size_t>(state.range(0)));
  const Bot lower = all_bots.at(static_cast<std::size_t>(state.range(0) - 1));
  Random random(1);
  match::Tally tally;
  Position start(rules);
  for ([[maybe_unused]] const auto round : state) {
    const Mark mark = tally.games() % 2 == 0 ? Mark::x : Mark::o;
    if (mark == Mark::x && is_on_the_ladder(upper)) start = even_start(rules, random);
    PerMark<Bot> bots{lower, lower};
    bots[mark] = upper;
    const auto victor = winner(play_game(start, bots, random));
    if (victor) ++(victor == mark ? tally.wins : tally.losses);
    if (!victor) ++tally.draws;
  }
  state.SetLabel(std::string(bot_name(upper)) + ": " + describe(tally));
}

}  // namespace noughts::test
