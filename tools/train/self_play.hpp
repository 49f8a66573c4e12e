#pragma once

#include <cstdint>
#include <vector>

#include "engine/transposition_table.hpp"
#include "games/ultimate/engine/evaluator.hpp"
#include "train/example.hpp"

namespace noughts::train {

/// One game of the engine against itself, at `nodes` a move, under any of the three rules.
std::vector<Example> play_game(Evaluator& evaluator, engine::TranspositionTable& table,
                               std::uint64_t nodes, Random& random);

}  // namespace noughts::train
