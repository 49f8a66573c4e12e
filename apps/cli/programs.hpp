#pragma once

/// What the two programs do from start to end. Each returns its exit status.
namespace noughts::cli {

int run_noughts(int count, const char* const* words);

/// Gomocup's managers know a player by its name, and pass it no arguments.
int run_pbrain(bool has_arguments);

}  // namespace noughts::cli
