#include "board/random.hpp"
#include "engine_measures.hpp"
#include "games/analysis.hpp"
#include "records/names.hpp"

namespace noughts::test {
namespace {

/// Six stones about the centre.
SeededPosition openings_of(const char* game) {
  return [rules = parse_ruleset(game).value()](std::uint64_t seed) {
    Random random(seed);
    Position position(rules);
    const auto [width, height] = position.size();
    while (position.legal_count() > (width * height) - 6) {
      const Cell cell{(width / 2) - 4 + random.below(9), (height / 2) - 4 + random.below(9)};
      if (!position.check(cell)) position.play(cell);
    }
    return position;
  };
}

void lines_search(benchmark::State& state, const char* game) {
  measure_search(state, openings_of(game));
}
BENCHMARK_CAPTURE(lines_search, gomoku, "gomoku")
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(20)
    ->UseRealTime();
BENCHMARK_CAPTURE(lines_search, 1000x1000k5, "1000x1000k5")->Arg(1)->Iterations(20)->UseRealTime();
BENCHMARK_CAPTURE(lines_search, 19x19k6, "19x19k6")->Arg(1)->Iterations(20)->UseRealTime();

void lines_cancel(benchmark::State& state, const char* game) {
  measure_cancel(state, openings_of(game));
}
BENCHMARK_CAPTURE(lines_cancel, gomoku, "gomoku")->Arg(1)->Iterations(100);
BENCHMARK_CAPTURE(lines_cancel, 1000x1000k5, "1000x1000k5")->Arg(1)->Iterations(100);
BENCHMARK_CAPTURE(lines_cancel, 1000x1000k64, "1000x1000k64")->Arg(1)->Iterations(100);

void lines_ladder(benchmark::State& state) { measure_ladder(state, gomoku); }
BENCHMARK(lines_ladder)->DenseRange(5, 7)->DenseRange(21, 27)->Iterations(200);
// The lower levels are quick, so they can play more games.
BENCHMARK(lines_ladder)->DenseRange(9, 20)->Iterations(1000);

void lines_solve(benchmark::State& state, const char* game) {
  const Position empty(parse_ruleset(game).value());
  for ([[maybe_unused]] const auto round : state) {
    engine::TranspositionTable table;
    state.counters["nodes"] = static_cast<double>(solve(empty, {}, table).nodes);
  }
}
BENCHMARK_CAPTURE(lines_solve, 4x4k3, "4x4k3")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 4x4k4, "4x4k4")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 5x4k4, "5x4k4")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 5x5k4, "5x5k4")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 6x5k4, "6x5k4")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 6x6k5, "6x6k5")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 7x4k4, "7x4k4")->Unit(benchmark::kMillisecond)->Iterations(5);
BENCHMARK_CAPTURE(lines_solve, 7x7k5, "7x7k5")->Unit(benchmark::kMillisecond)->Iterations(5);

}  // namespace
}  // namespace noughts::test
