#pragma once

#include "coach/exercise.hpp"

namespace noughts::coach {

/// A first lesson in one of `taught_games`.
Exercise lesson(const Ruleset& rules);

}  // namespace noughts::coach
