#pragma once

#include <optional>

#include "chip/timer.hpp"
#include "parts/key.hpp"

namespace noughts::firmware {

void start_keypad();

/// Reads one row. The timer's interrupt calls it, so that no press is missed while drawing.
void scan_keypad();

bool is_key_waiting();

/// Sleeps until the next press, and logs it. None if the deadline comes first.
std::optional<Key> wait_for_key(std::optional<Instant> deadline);
Key wait_for_key();

}  // namespace noughts::firmware
