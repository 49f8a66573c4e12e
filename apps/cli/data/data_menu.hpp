#pragma once

#include "cli/console/console.hpp"

namespace noughts::cli {

/// All of a player's data as one file, out and in.
void run_data_menu(Console& console);

}  // namespace noughts::cli
