#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "coach/hint.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "engine/levels.hpp"
#include "play/game.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

/// The first 60 moves of the first game of `expert` against itself that lasts so long.
Record sixty_moves(const char* name) {
  constexpr std::size_t length = 60;
  engine::Memory memory;
  for (std::uint64_t seed = 0;; ++seed) {
    Game played({.rules = game(name), .seed = seed});
    Random random(seed);
    while (!played.is_over() && played.progress().played < length) {
      const Position& position = played.position();
      const Cell cell = engine::play(position, Bot::expert, random, {}, memory);
      played.apply(command::Place{position.turn(), cell}, [](const Event& /*event*/) {});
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
    Stopwatch(state).time([&] { exercise.attempt(any); });
    while (!exercise.is_finished()) {
      exercise.show_move();
      Stopwatch(state).time([&] { exercise.attempt(exercise.shown_move().value_or(any)); });
    }
  }
}

[[maybe_unused]] const bool are_registered = [] {
  const auto add = [](const std::string& what, auto measure, const char* name, int rounds) {
    benchmark::RegisterBenchmark((what + '/' + name).c_str(), measure, name)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(rounds)
        ->UseRealTime();
  };
  for (const char* name : {"gomoku", "ultimate", "nine-in-one", "1000x1000k5"}) {
    add("hint", hint, name, 5);
    add("review", review, name, 1);
  }
  for (const char* name : {"gomoku", "ultimate"}) add("puzzle_move", puzzle_move, name, 30);
  return true;
}();

}  // namespace
}  // namespace noughts::test
