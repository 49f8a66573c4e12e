#pragma once

#include <string>

#include "app/host.hpp"
#include "coach/puzzles.hpp"

/// The ways to the puzzles.
namespace noughts::app {

/// That of whoever is playing. A guest's has no profile to go in, so it lasts for this run.
PuzzleBook& book_of(Host& host);

std::string puzzle_route(const coach::Puzzle& puzzle);
std::string picker_route(const Ruleset& rules, int moves);
Node todays_puzzle(Host& host);

}  // namespace noughts::app
