#pragma once

#include <array>

#include "chip/gpio.hpp"

/// How the kit is wired. All but the log's pin are inferred: see docs/firmware.md.
namespace noughts::firmware::pins {

inline constexpr PeripheralPin log_output{{0, 2}, 1};  // TXD0

inline constexpr PeripheralPin display_clock{{0, 7}, 2};   // SCK1
inline constexpr PeripheralPin display_answer{{0, 8}, 2};  // MISO1
inline constexpr PeripheralPin display_data{{0, 9}, 2};    // MOSI1
inline constexpr Pin display_select{0, 6};                 // Active low
inline constexpr Pin display_held_high{4, 29};
inline constexpr Pin backlight{4, 28};

/// A row is scanned by latching it low; a pressed key then pulls its column low.
inline constexpr std::array<Pin, 4> keypad_rows{{{0, 5}, {0, 10}, {2, 12}, {2, 13}}};
inline constexpr std::array<Pin, 4> keypad_columns{{{3, 26}, {3, 25}, {0, 24}, {0, 23}}};
inline constexpr Pin keypad_row_latch{2, 11};
inline constexpr Pin keypad_column_gate{1, 21};  // Active low

/// Of the kit's three extension connectors these choose the keypad's, and make it an input.
inline constexpr std::array<Pin, 3> keypad_held_high{{{0, 4}, {0, 19}, {0, 20}}};
inline constexpr Pin keypad_held_low{0, 21};

}  // namespace noughts::firmware::pins
