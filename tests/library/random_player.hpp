#pragma once

#include <string>

#include "library/library.hpp"

namespace noughts::test {

enum class Habits : std::uint8_t {
  only_plays,  ///< So every point and result has its game.
  does_everything,
};

/// Does one thing that a player might, and returns the error if it failed. The same `seed` does the
/// same to libraries that hold the same.
std::string act_at_random(Library& library, std::uint64_t seed, Habits habits);

/// All that can be asked of a library, as text.
std::string describe(Library& library);

}  // namespace noughts::test
