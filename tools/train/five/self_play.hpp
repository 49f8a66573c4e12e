#pragma once

#include <cstdint>
#include <vector>

#include "engine/transposition_table.hpp"
#include "train/five/example.hpp"

namespace noughts::train::five {

/// Random stones near one another, anywhere on the board.
lines::Layout random_opening(Random& random);

/// One game of the engine against itself, at `nodes` a move, with some side lines.
std::vector<Example> play_game(const lines::Network& network, engine::TranspositionTable& table,
                               std::uint64_t nodes, Random& random);

}  // namespace noughts::train::five
