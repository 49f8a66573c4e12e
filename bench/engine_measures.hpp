#pragma once

#include <cstdint>
#include <functional>

#include <benchmark/benchmark.h>

#include "games/catalogue.hpp"

/// What is measured of every engine.
namespace noughts::test {

using SeededPosition = std::function<Position(std::uint64_t seed)>;

/// Speed and depth in 100 ms. The benchmark's argument is the number of threads.
void measure_search(benchmark::State& state, const SeededPosition& middle_game);

/// From the cancel to the answer, at moments from the very start of a search on. The same argument.
void measure_cancel(benchmark::State& state, const SeededPosition& middle_game);

/// The level at that place of `all_bots` against the one below it, taking turns to begin. The
/// ladder's levels play both sides of even openings.
void measure_ladder(benchmark::State& state, const Ruleset& rules);

}  // namespace noughts::test
