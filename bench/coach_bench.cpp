#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "coach/advice.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "games/computer.hpp"
#include "play/game.hpp"
#include "support/exercises.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

/// The first 60 moves of the first game of `expert` against itself that lasts so long.
Record sixty_moves(const char* name) {
  constexpr std::size_t length = 60;
  engine::TranspositionTable table;
  for (std::uint64_t seed = 0;; ++seed) {
    Game played({.rules = game(name), .seed = seed});
    Random random(seed);
    while (!played.is_over() && played.progress().played < length) {
      const Position& position = played.position();
      const Cell cell = engine::play(position, Bot::expert, random, {}, table);
      played.apply(command::Place{played.seat_to_move(), cell}, [](const Event& /*event*/) {});
    }
    if (played.progress().played == length) return {game(name), Mark::x, played.progress().moves};
  }
}

/// Notes the slowest of the calls that it times.
class Stopwatch {
 public:
  explicit Stopwatch(benchmark::State& state) : state_(&state) {}

  void time(auto&& call) {
    const auto start = std::chrono::steady_clock::now();
    call();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    benchmark::Counter& slowest = state_->counters["slowest_ms"];
    slowest = std::max(slowest.value, taken.count());
  }

 private:
  benchmark::State* state_;
};

void hint(benchmark::State& state, const char* name) {
  const Record played = sixty_moves(name);
  std::size_t ply = 0;
  for ([[maybe_unused]] const auto round : state) {
    const Position position = played.position_after(ply);
    Stopwatch(state).time([&] { benchmark::DoNotOptimize(coach::hint(position)); });
    ply += 12;
  }
}

void review(benchmark::State& state, const char* name) {
  const Record played = sixty_moves(name);
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(coach::review(coach::Reviewer(played)));
  }
}

/// The longest puzzles: a wrong first move, and then each right one with its reply.
void puzzle_move(benchmark::State& state, const char* name) {
  const auto shelf = coach::puzzles(game(name), coach::longest_puzzle);
  auto puzzle = shelf.begin();
  for ([[maybe_unused]] const auto round : state) {
    coach::Exercise exercise = (puzzle++)->exercise();
    Cell any;
    exercise.position().for_each_legal([&](Cell cell) { any = cell; });
    Stopwatch(state).time([&] { test::attempt(exercise, any); });
    while (!exercise.is_finished()) {
      test::show_move(exercise);
      Stopwatch(state).time([&] { test::attempt(exercise, exercise.shown_move().value_or(any)); });
    }
  }
}

template <int Rounds>
void rounds(benchmark::internal::Benchmark* measure) {
  measure->Unit(benchmark::kMillisecond)->Iterations(Rounds)->UseRealTime();
}

BENCHMARK_CAPTURE(hint, gomoku, "gomoku")->Apply(rounds<5>);
BENCHMARK_CAPTURE(hint, ultimate, "ultimate")->Apply(rounds<5>);
BENCHMARK_CAPTURE(hint, nine_in_one, "nine-in-one")->Apply(rounds<5>);
BENCHMARK_CAPTURE(hint, 1000x1000k5, "1000x1000k5")->Apply(rounds<5>);
BENCHMARK_CAPTURE(review, gomoku, "gomoku")->Apply(rounds<1>);
BENCHMARK_CAPTURE(review, ultimate, "ultimate")->Apply(rounds<1>);
BENCHMARK_CAPTURE(review, nine_in_one, "nine-in-one")->Apply(rounds<1>);
BENCHMARK_CAPTURE(review, 1000x1000k5, "1000x1000k5")->Apply(rounds<1>);
BENCHMARK_CAPTURE(puzzle_move, gomoku, "gomoku")->Apply(rounds<30>);
BENCHMARK_CAPTURE(puzzle_move, ultimate, "ultimate")->Apply(rounds<30>);

}  // namespace
}  // namespace noughts::test
