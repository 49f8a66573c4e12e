#pragma once

#include <string>
#include <string_view>

#include "machine/picture.hpp"

/// Reads the display as a player would: from its pixels alone.
namespace noughts::kit {

/// Whether `text` stands anywhere, in any size and colour of the firmware's lettering.
bool says(const Picture& picture, std::string_view text);

/// The nine large places in rows, such as "OX. .O. ..X".
std::string large_marks(const Picture& picture);
/// The same for the small board that `digit` names.
std::string small_marks(const Picture& picture, int digit);

/// The digits of the places that a white line strikes through, such as "159"; empty without one.
std::string struck_places(const Picture& picture);
/// The digits of the places with a white frame.
std::string framed_places(const Picture& picture);

/// The digit of the place in which a pixel lies, or 0.
int place_at(int x, int y);

}  // namespace noughts::kit
