#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/message.hpp"

namespace noughts {

inline constexpr std::array preference_keys{"language", "theme"};

/// One theme has two names: browsers have kept the first, and files hold the second.
inline constexpr const char* contrast_on_screens = "contrast";
inline constexpr const char* contrast_in_files = "high-contrast";

/// The settings that travel with a player's data, as far as they are set.
using Preferences = std::map<std::string, std::string>;

/// The preferences of the program that imports a file, and the languages that it speaks.
struct OwnPreferences {
  Preferences chosen{};
  std::vector<std::string> languages{};
};

/// Those of `incoming` that are known here and would change something. `notices` tells of each, and
/// of those that are not known.
Preferences preferences_to_take(const Preferences& incoming, const OwnPreferences& own,
                                std::vector<Message>& notices);

}  // namespace noughts
