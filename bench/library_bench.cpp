// The browser's library, built natively, and the data file: each with 10,000 games of gomoku.
#include <benchmark/benchmark.h>

#include "library/rows/row_library.hpp"
#include "must_succeed.hpp"
#include "store/data_transfer.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

/// Ann's, of 40 moves each. One in ten is unfinished.
const Rows& many_rows() {
  static const Rows rows = [] {
    RowLibrary library;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
      const Record moves = random_record(gomoku, seed, 40);
      const GameSetup setup{
          .rules = gomoku, .computers = {.two = Bot::hard}, .first = moves.first, .seed = seed};
      Progress progress{moves.moves, moves.moves.size(), false, moves.verdict};
      if (seed % 10 != 0 && progress.verdict == Verdict{})
        progress.verdict = {win_for(Mark::o), Ending::resignation};
      // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it throws, as it should.
      SavedGame saved{Game::restore(setup, progress).value(), {.one = "Ann"}};
      must_succeed(library.save_game(saved, 0, nullptr));
    }
    return library.unsaved_rows();
  }();
  return rows;
}

std::string many_games_file() {
  RowLibrary library;
  must_succeed(library.load(many_rows()));
  return export_data(library, {}).value();
}

void load_rows(benchmark::State& state) {
  const Rows& rows = many_rows();
  for ([[maybe_unused]] const auto round : state) must_succeed(RowLibrary().load(rows));
}
BENCHMARK(load_rows)->Unit(benchmark::kMillisecond);

void in_rows(benchmark::State& state, void (*work)(Library&)) {
  RowLibrary library;
  must_succeed(library.load(many_rows()));
  for ([[maybe_unused]] const auto round : state) work(library);
}
BENCHMARK_CAPTURE(in_rows, newest_games, [](Library& rows) {
  rows.list_games(20).value();
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(in_rows, unfinished, [](Library& rows) {
  rows.list_unfinished(20, "Ann").value();
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(in_rows, latest_results, [](Library& rows) {
  rows.latest_results("Ann", gomoku, 10).value();
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(in_rows, export_all, [](Library& rows) {
  export_data(rows, {}).value();
})->Unit(benchmark::kMillisecond);

void import_into_rows(benchmark::State& state) {
  const std::string file = many_games_file();
  for ([[maybe_unused]] const auto round : state) {
    RowLibrary library;
    import_data(library, "", file, {}).value();
  }
  state.counters["bytes"] = static_cast<double>(file.size());
}
BENCHMARK(import_into_rows)->Unit(benchmark::kMillisecond);

void import_into_sqlite(benchmark::State& state) {
  const std::string file = many_games_file();
  for ([[maybe_unused]] const auto round : state) {
    const TempFolder home;
    Store store(home.path());
    import_data(store, "", file, {}).value();
  }
}
BENCHMARK(import_into_sqlite)->Unit(benchmark::kMillisecond);

void export_from_sqlite(benchmark::State& state) {
  const TempFolder home;
  Store store(home.path());
  import_data(store, "", many_games_file(), {}).value();
  for ([[maybe_unused]] const auto round : state)
    export_data_file(store, Settings(home.path())).value();
}
BENCHMARK(export_from_sqlite)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace noughts::test
