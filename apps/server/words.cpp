#include "server/words.hpp"

#include <ranges>

#include "base/unicode.hpp"
#include "online/protocol/fields.hpp"
#include "records/names.hpp"
#include "text/descriptions.hpp"
#include "text/rules_guide.hpp"

namespace noughts::embedded {
/// The English pattern of every message that has no plural forms, each ending in a zero byte.
std::string_view message_patterns();
}  // namespace noughts::embedded

namespace noughts::server {
namespace {

using online::Json;

std::string write_menu(const Language& language, const std::vector<Language>& languages) {
  Json menu{{"language", language.code()}, {"words", Json::object()}};
  for (const Language& one : languages) {
    menu["languages"].push_back({{"code", one.code()}, {"name", one.name()}});
  }
  for (const auto& [name, rules] : named_games) {
    menu["games"].push_back({{"name", name},
                             {"title", language(game_title(rules))},
                             {"summary", language(game_summary(rules))}});
  }
  for (const auto part : std::views::split(embedded::message_patterns(), '\0')) {
    const std::string pattern(part.begin(), part.end());
    const char* translated = language.find({.pattern = pattern.c_str()});
    if (translated != nullptr && !pattern.empty()) menu["words"][pattern] = translated;
  }
  return online::dump(menu);
}

}  // namespace

Words::Words(const Folders& folders) : languages_(Language::available(folders)) {
  if (languages_.empty()) languages_.emplace_back();
  for (const Language& one : languages_) menus_[one.code()] = write_menu(one, languages_);
}

const Language& Words::choose(std::string_view wishes) const {
  for (const auto part : std::views::split(wishes, ',')) {
    const std::string_view wish(part.begin(), part.end());
    if (const Language* found = Language::among(languages_, wish.substr(0, wish.find(';')))) {
      return *found;
    }
  }
  return languages_.front();
}

std::string Words::rules(const Ruleset& game, const Language& language) {
  Json words{{"name", ruleset_name(game)},
             {"title", language(game_title(game))},
             {"goal", language(goal_of(game))},
             {"summary", language(game_summary(game))}};
  for (const Message& sentence : rules_guide(game)) words["guide"].push_back(language(sentence));
  for (const Bot bot : all_bots) {
    words["computers"].push_back({{"name", bot_name(bot)},
                                  {"title", language(bot_title(bot))},
                                  {"summary", language(bot_summary(bot))}});
  }
  return online::dump(words);
}

online::Error Words::explain(const online::Fault& fault, std::string_view language) const {
  online::Error error{static_cast<int>(fault.status), render(fault.cause)};
  if (!language.empty()) error.translated = choose(language)(fault.cause);
  return error;
}

}  // namespace noughts::server
