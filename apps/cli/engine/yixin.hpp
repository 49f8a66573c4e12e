#pragma once

#include <chrono>
#include <string>

#include "cli/engine/gomocup_board.hpp"
#include "engine/analysis.hpp"

/// The lines that Yixin-Board reads, beyond Gomocup's. Each function may give several.
namespace noughts::cli::yixin {

/// The most that its settings may offer.
std::string capacities();

/// The depth, the values and the lines, for its log and for its marks on the board.
std::string progress_report(const engine::Progress& progress, std::chrono::milliseconds time,
                            const GomocupBoard& stones);

std::string forbidden_cells(const std::vector<Foul>& fouls, const GomocupBoard& stones);

}  // namespace noughts::cli::yixin
