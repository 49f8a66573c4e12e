#pragma once

#include <cstddef>
#include <vector>

#include "coach/review.hpp"

/// What every front end says of a review.
namespace noughts::coach {

Message grade_label(Grade grade);
/// "?!" or "??" for a mistake, as in chess; else nothing.
const char* grade_sign(Grade grade);
/// "proved" or "estimate".
Message certainty_label(const ReviewedMove& move);

/// "Move 4, O on a2: blunder (proved)."
Message headline(const Review& review, std::size_t ply);
/// How the game stands after it, and the better move if there is one.
std::vector<Message> remarks(const Review& review, std::size_t ply);

/// "X: 1 blunder, 2 inaccuracies."
Message summary(const Review& review, Mark mark);
Message progress_line(std::size_t moves_done, std::size_t moves);

}  // namespace noughts::coach
