#pragma once

#include "coach/exercise.hpp"

namespace noughts::test {

inline void attempt(coach::Exercise& exercise, Cell cell) { exercise.take(exercise.examine(cell)); }
inline void show_move(coach::Exercise& exercise) { exercise.take(exercise.examine(std::nullopt)); }

}  // namespace noughts::test
