#pragma once

#include "cli/console/console.hpp"

namespace noughts::cli {

/// The ranking, with the players' profiles and dat.txt in and out.
void run_ranking_menu(Console& console);

}  // namespace noughts::cli
