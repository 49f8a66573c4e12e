#pragma once

#include <string>

#include "coach/review.hpp"
#include "text/language.hpp"

/// A review as text.
namespace noughts::cli {

/// A row for each move.
std::string review_table(const coach::Review& review, const Language& language);

/// The course of the game, X's lead upwards, and then each side's mistakes. It fits 80 columns.
std::string review_graph(const coach::Review& review, const Language& language);

}  // namespace noughts::cli
