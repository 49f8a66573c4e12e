#pragma once

#include <memory>

#include "console/console.hpp"

namespace noughts::kit {

/// Shows the display in a window, and prints the log on standard output. Throws
/// `std::runtime_error` if no window opens.
std::unique_ptr<Console> open_window();

}  // namespace noughts::kit
