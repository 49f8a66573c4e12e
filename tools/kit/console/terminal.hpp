#pragma once

#include <memory>

#include "console/console.hpp"

namespace noughts::kit {

/// Shows the display in block characters, beside the end of the log. Throws `std::runtime_error`
/// unless standard input and output are a terminal.
std::unique_ptr<Console> open_terminal();

}  // namespace noughts::kit
