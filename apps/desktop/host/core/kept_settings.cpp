#include "desktop/host/core/kept_settings.hpp"

#include "library/preferences.hpp"
#include "records/notation.hpp"
#include "screens/setup.hpp"

namespace noughts::desktop {
namespace {

/// The file's name for the screens' "name".
constexpr const char* player_key = "player";

/// Without a "local", as the first release left the file, the last game is in two other keys.
Json last_game_in(const Settings& settings) {
  const auto rules = parse_ruleset(settings.get("game").value_or(""));
  const auto opponent = find_bot(settings.get("opponent").value_or(""));
  if (!rules && !opponent) return nullptr;
  const Bot bot = opponent.value_or(suggested_opponent);
  const Plan plan = against({.rules = rules.value_or(classic)}, {bot});
  return {{"game", familiar_name(plan.rules)},
          {"opponent", bot_name(bot)},
          {"mark", json_of(plan.players_mark)},
          {"first", json_of(plan.first)},
          {"games", plan.games}};
}

}  // namespace

Json kept_in(const Settings& settings) {
  Json kept = Json::object();
  if (Json last = last_game_in(settings); !last.is_null()) kept["local"] = std::move(last);
  for (const auto& [key, value] : settings.all()) {
    if (key == "local" || key == "plan") {
      kept[key] = parse_object(value).value_or(Json::object());
    } else if (key == "theme" && value == contrast_in_files) {
      kept[key] = contrast_on_screens;
    } else {
      kept[key == player_key ? "name" : key] = value;
    }
  }
  return kept;
}

Result<> keep_in(Settings& settings, const std::string& name, const Json& value) {
  if (name == "theme" && value == contrast_on_screens) return settings.set(name, contrast_in_files);
  const std::string key = name == "name" ? player_key : name;
  if (value.is_string()) return settings.set(key, value.get<std::string>());
  return settings.set(key, value.is_null() ? "" : dump(value));
}

}  // namespace noughts::desktop
