#pragma once

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "table/plan.hpp"

namespace noughts::cli {

/// Asks for whatever `preset` leaves open; with both players in it, for nothing.
Plan ask_for_plan(Console& console, const Preset& preset);

}  // namespace noughts::cli
