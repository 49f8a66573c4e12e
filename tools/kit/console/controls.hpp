#pragma once

#include <optional>
#include <string_view>

#include "machine/kit.hpp"

/// How the computer's keyboard works the kit's keypad.
namespace noughts::kit {

/// The code of the key for which `character` stands. They lie like this:
///
///     m 1 2 3
///     u 4 5 6
///     a 7 8 9
///     b c d e
std::optional<unsigned> key_code(char character);

/// Waits for the kit to start, then taps each key and waits for all that follows from it, the
/// computer's reply included. After a key with a `!` it waits only for the drawing. Spaces are
/// skipped, and other characters throw `std::invalid_argument`.
void play_keys(Kit& kit, std::string_view keys);

}  // namespace noughts::kit
