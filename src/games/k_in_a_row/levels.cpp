#include "games/k_in_a_row/game.hpp"

namespace noughts {

// Matches chose the ladder's numbers, so that each level scores 60% to 80% against the one below.
constinit const engine::Levels KInARow::levels{
    .skilled = {.usual = {.depth = 1, .vagueness = 0.5, .temptation = 0.25},
                .hasty = {.depth = 0, .vagueness = 0.6, .temptation = 0.4},
                .moves_per_haste = 2},
    .expert = {.usual = {.depth = 4, .vagueness = 0.1, .temptation = 0.03},
               .hasty = {.depth = 0, .vagueness = 0.2, .temptation = 0.1},
               .moves_per_haste = 6},
    .ladder = {{{.aimless = 100},
                {.aimless = 96, .hasty = 4},
                {.aimless = 88, .hasty = 12},
                {.aimless = 72, .hasty = 28},
                {.aimless = 50, .hasty = 50},
                {.aimless = 31, .hasty = 69},
                {.aimless = 14, .hasty = 86},
                {.hasty = 100},
                {.hasty = 77, .nodes = 1000, .sight = {{1, 0.5, 0.25}}},
                {.hasty = 52, .nodes = 1000, .sight = {{1, 0.4, 0.2}}},
                {.hasty = 30, .nodes = 2000, .sight = {{1, 0.3, 0.15}}},
                {.hasty = 17, .nodes = 2000, .sight = {{2, 0.22, 0.1}}},
                {.hasty = 9, .nodes = 3000, .sight = {{3, 0.15, 0.06}}},
                {.hasty = 5, .nodes = 800},
                {.hasty = 2, .nodes = 2200},
                {.hasty = 1, .nodes = 5500},
                {.nodes = 12'500},
                {.nodes = 32'000},
                {.nodes = 82'000},
                {.nodes = 210'000}}},
    .standings = {.medium = 5, .hard = 8, .skilled = 12, .expert = 14},
    .moves_weighed = 9};

}  // namespace noughts
