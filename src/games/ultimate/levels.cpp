#include "games/ultimate/game.hpp"

namespace noughts {

// Matches chose the ladder's numbers, so that each level scores 60% to 80% against the one below.
constinit const engine::Levels Ultimate::levels{
    .skilled = {.usual = {.depth = 2, .vagueness = 0.3, .temptation = 0.18}},
    .expert = {.usual = {.depth = 6, .vagueness = 0.06, .temptation = 0.03},
               .hasty = {.depth = 3, .vagueness = 0.2, .temptation = 0.15},
               .moves_per_haste = 8},
    .ladder = {{{.aimless = 100},
                {.aimless = 77, .hasty = 23},
                {.aimless = 50, .hasty = 50},
                {.aimless = 26, .hasty = 74},
                {.hasty = 100},
                {.hasty = 62, .nodes = 1000, .sight = {{2, 0.3, 0.18}}},
                {.hasty = 36, .nodes = 1000, .sight = {{2, 0.3, 0.18}}},
                {.hasty = 16, .nodes = 1000, .sight = {{2, 0.3, 0.18}}},
                {.nodes = 1000, .sight = {{2, 0.28, 0.16}}},
                {.nodes = 3000, .sight = {{3, 0.2, 0.1}}},
                {.nodes = 5000, .sight = {{4, 0.12, 0.06}}},
                {.nodes = 5000, .sight = {{5, 0.07, 0.03}}},
                {.nodes = 350},
                {.nodes = 750},
                {.nodes = 1600},
                {.nodes = 3500},
                {.nodes = 8000},
                {.nodes = 22'000},
                {.nodes = 110'000},
                {.nodes = 2'000'000}}},
    .standings = {.medium = 3, .hard = 5, .skilled = 9, .expert = 13},
    .avoids_gambles = true};

}  // namespace noughts
