#include "library/preferences.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noughts {

Preferences preferences_to_take(const Preferences& incoming, const OwnPreferences& own,
                                std::vector<Message>& notices) {
  constexpr std::array themes{"auto", "classic", "dark", "forest", contrast_in_files};
  Preferences taken;
  for (const auto& [key, value] : incoming) {
    const auto chosen = own.chosen.find(key);
    if (chosen != own.chosen.end() && chosen->second == value) continue;
    const bool is_theme = key == "theme";
    if (is_theme ? std::ranges::find(themes, value) != themes.end()
                 : std::ranges::find(own.languages, value) != own.languages.end()) {
      taken[key] = value;
      notices.push_back(is_theme ? message("The theme was taken from the file.")
                                 : message("The language was taken from the file."));
    } else {
      notices.push_back(
          is_theme ? message("The file's theme '{0}' is not available here.", excerpt(value))
                   : message("The file's language '{0}' is not available here.", excerpt(value)));
    }
  }
  return taken;
}

}  // namespace noughts
