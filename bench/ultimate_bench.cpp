#include "engine_measures.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

Position middle_game(std::uint64_t seed) {
  const Record played = random_record(UltimateRules::count, seed, 16);
  Position position(played.rules, played.first);
  for (const Move& move : played.moves) position.replay(move);
  return position;
}

void ultimate_search(benchmark::State& state) { measure_search(state, middle_game); }
BENCHMARK(ultimate_search)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(20)->UseRealTime();

void ultimate_cancel(benchmark::State& state) { measure_cancel(state, middle_game); }
BENCHMARK(ultimate_cancel)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(100);

void ultimate_ladder(benchmark::State& state, UltimateRules rules) { measure_ladder(state, rules); }
BENCHMARK_CAPTURE(ultimate_ladder, ultimate, UltimateRules::standard)
    ->DenseRange(5, 7)
    ->DenseRange(9, 27)
    ->Iterations(200);
BENCHMARK_CAPTURE(ultimate_ladder, nine_in_one, UltimateRules::nine_in_one)
    ->DenseRange(5, 7)
    ->Iterations(200);

}  // namespace
}  // namespace noughts::test
