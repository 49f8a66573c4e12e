#include <cstdio>
#include <exception>
#include <map>
#include <set>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "coach/puzzles.hpp"
#include "puzzles/miner.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"

namespace noughts::puzzles {
namespace {

void top_up(const Ruleset& rules, int each, std::uint64_t seed) {
  std::set<std::string> seen;
  std::map<int, int> missing;
  for (int moves = coach::shortest_puzzle; moves <= coach::longest_puzzle; ++moves) {
    missing[moves] = each;
    for (const coach::Puzzle& puzzle : coach::puzzles(rules, moves)) {
      const Record start = puzzle.record();
      seen.insert(symmetry_class(start.position_after(start.moves.size())));
      --missing[moves];
    }
  }
  const auto is_missing = [](const auto& length) { return length.second > 0; };
  for (; std::ranges::any_of(missing, is_missing); ++seed) {
    const auto find = mine(rules, seed, [&](int moves) { return missing[moves] > 0; });
    if (!find) continue;
    const auto& [start, moves] = *find;
    if (!seen.insert(symmetry_class(start.position_after(start.moves.size()))).second) continue;
    --missing[moves];
    std::string position = format_position(start.first, start.moves);
    std::erase(position, ' ');
    fmt::print("{} {} {}\n", familiar_name(rules), moves, position);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace noughts::puzzles

int main(int argc, char** argv) try {
  int each = 30;
  std::uint64_t seed = 1;
  CLI::App app("Prints new puzzles from self-play, to add to the end of each game's puzzles.txt.",
               "noughts-puzzles");
  app.add_option("--each", each, "How many there should be of each game and length")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  app.add_option("--seed", seed, "Of the first game")->capture_default_str();
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  for (const auto& rules : noughts::coach::games_with_puzzles())
    noughts::puzzles::top_up(rules, each, seed);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts-puzzles: %s\n", error.what());
  return 1;
}
