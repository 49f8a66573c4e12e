#pragma once

#include <string>

#include "coach/review.hpp"
#include "text/language.hpp"

namespace noughts::coach {

/// One line, for `noughts review` and for the server. With a language, it holds the words too.
std::string review_json(const Review& review, const Language* language = nullptr);

}  // namespace noughts::coach
