#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "rules/cell.hpp"

/// The system's side of the terminal: signals, waiting for input, and the size of the screen.
namespace noughts::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP ask the program to leave. A second one ends it at once.
void catch_interruptions();
bool was_interrupted();

/// Waits for standard input. Returns 0 at its end, and when interrupted. After any other
/// signal it calls `on_wake`, and waits on.
std::size_t read_input(std::span<char> buffer, const std::function<void()>& on_wake = {});

bool is_terminal(int descriptor);
/// Only on a terminal, and never with NO_COLOR.
bool wants_colour(int descriptor);
/// In characters. COLUMNS and LINES stand in where there is no terminal.
Size screen_size(int descriptor);

}  // namespace noughts::cli
