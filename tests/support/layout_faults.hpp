#pragma once

#include <string>

#include "support/window_driver.hpp"

namespace noughts::test {

/// A line for each control or text that leaves its window or its card, lies on another, or is cut
/// short, and for each control that has no name.
std::string layout_faults(const WindowDriver& ui);

}  // namespace noughts::test
