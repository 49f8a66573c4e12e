#include <ranges>

#include <benchmark/benchmark.h>

#include "long_games.hpp"

namespace noughts::test {
namespace {

/// A random move and its taking back, until 40% of the board is filled. The small board plays many
/// different games, so that the processor cannot learn one by heart.
void move_cost(benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  const LineRules rules{{side, side}, 5};
  std::vector<std::vector<Cell>> games;
  const int moves = rules.size.area() * 2 / 5;
  for (int total = 0; total < 400'000; total += moves) {
    games.push_back(open_game(rules, moves, games.size()));
  }
  LineBoard<HeapCells> board(rules, Mark::x);
  for ([[maybe_unused]] const auto round : state) {
    for (const auto& cells : games) {
      for (const Cell cell : cells) {
        if (!board.check(cell)) board.play(cell);
      }
      benchmark::DoNotOptimize(board.outcome());
      for (const Cell cell : std::views::reverse(cells)) board.take_back(cell);
    }
  }
  state.counters["a_move"] = {
      static_cast<double>(games.size()) * moves,
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK(move_cost)->ArgName("side")->Arg(15)->Arg(1000)->Unit(benchmark::kMillisecond);

void answer_on_the_largest_board(benchmark::State& state) {
  const Bot bot = all_bots.at(static_cast<std::size_t>(state.range(0)));
  const LineRules rules{largest_board, static_cast<int>(state.range(1))};
  Position position(rules);
  for (const Cell cell : open_game(rules, state.range(2))) position.play(cell);
  Random random(2);
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(choose_move(position, bot, random));
  state.SetLabel(std::string(bot_name(bot)));
}
BENCHMARK(answer_on_the_largest_board)
    ->ArgNames({"player", "k", "marks"})
    ->ArgsProduct({{0, 1, 2, 3, 4}, {5, 64}, {10, 300'000, 700'000}})
    ->MinTime(0.1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace noughts::test
