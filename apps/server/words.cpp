#include "server/words.hpp"

#include <ranges>

#include "json/fields.hpp"
#include "screens/setup.hpp"
#include "server/wishes.hpp"
#include "text/descriptions.hpp"

namespace noughts::embedded {
/// The English pattern of every message that has no plural forms, each ending in a zero byte.
std::string_view message_patterns();
}  // namespace noughts::embedded

namespace noughts::server {
namespace {

std::string write_menu(const Language& language, const std::vector<Language>& languages) {
  Json menu{{"language", language.code()}, {"words", Json::object()}};
  for (const Language& one : languages) {
    menu["languages"].push_back({{"code", one.code()}, {"name", one.name()}});
  }
  for (const CatalogueEntry& game : named_games()) {
    const Description words = describe(game.rules);
    menu["games"].push_back({{"name", game.name},
                             {"title", language(words.title)},
                             {"summary", language(words.summary)},
                             {"picture", words.picture}});
  }
  for (const auto part : std::views::split(embedded::message_patterns(), '\0')) {
    const std::string pattern(part.begin(), part.end());
    const char* translated = language.find({.pattern = pattern.c_str()});
    if (translated != nullptr && !pattern.empty()) menu["words"][pattern] = translated;
  }
  return dump(menu);
}

}  // namespace

Words::Words(const Folders& folders) : languages_(Language::available(folders)) {
  if (languages_.empty()) languages_.emplace_back();
  for (const Language& one : languages_) menus_[one.code()] = write_menu(one, languages_);
}

const Language& Words::choose(std::string_view header) const {
  const std::vector<Wish> wishes = read_wishes(header);
  const auto named_by = [this](const Wish& wish) {
    return Language::among(languages_, wish.value);
  };
  for (const Wish& wish : wishes) {
    if (wish.weight == 0) break;
    if (const Language* named = named_by(wish)) return *named;
    if (wish.value != "*") continue;
    for (const Language& other : languages_) {
      if (std::ranges::count(wishes, &other, named_by) == 0) return other;
    }
  }
  return languages_.front();
}

std::string Words::rules(const Ruleset& game, const Language& language) {
  const Description description = describe(game);
  Json words{{"name", ruleset_name(game)},
             {"title", language(description.title)},
             {"goal", language(description.goal)},
             {"summary", language(description.summary)}};
  for (const Message& sentence : description.guide) words["guide"].push_back(language(sentence));
  for (const Bot bot : named_bots) {
    Json computer{{"name", bot_name(bot)},
                  {"title", language(bot_title(bot))},
                  {"summary", language(bot_summary(bot, game))}};
    const Plan usual = against({}, {.computer = bot});
    if (usual.players_mark) computer["mark"] = noughts::json_of(usual.players_mark);
    if (usual.first) computer["first"] = noughts::json_of(usual.first);
    words["computers"].push_back(computer);
  }
  return dump(words);
}

online::Error Words::explain(const online::Fault& fault, std::string_view language) const {
  online::Error error{static_cast<int>(fault.status), render(fault.cause)};
  if (!language.empty()) error.translated = choose(language)(fault.cause);
  return error;
}

}  // namespace noughts::server
