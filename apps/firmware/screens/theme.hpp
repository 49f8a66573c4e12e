#pragma once

#include "board/mark.hpp"
#include "paint/colour.hpp"

namespace noughts::firmware::theme {

inline constexpr Colour background = rgb(0x101828);
inline constexpr Colour panel = rgb(0x202C48);
inline constexpr Colour raised = rgb(0x34466C);
inline constexpr Colour faint = rgb(0x60749C);
inline constexpr Colour quiet = rgb(0xA0B0D0);
inline constexpr Colour text = rgb(0xF8F8F8);
inline constexpr Colour warning = rgb(0xF8D048);
inline constexpr PerMark<Colour> mark{.x = rgb(0xF87860), .o = rgb(0x40D8E0)};

/// A panel with a wash of `colour`.
constexpr Colour tinted(Colour colour) { return blend(panel, colour, 5); }

}  // namespace noughts::firmware::theme
