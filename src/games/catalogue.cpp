#include "games/catalogue.hpp"

#include <algorithm>
#include <iterator>

#include "base/unicode.hpp"

namespace noughts {

const std::vector<CatalogueEntry>& named_games() {
  static const auto named = [] {
    std::vector<CatalogueEntry> entries;
    std::ranges::remove_copy(catalogue, std::back_inserter(entries), true,
                             &CatalogueEntry::is_custom);
    return entries;
  }();
  return named;
}

bool is_named(const Ruleset& rules) {
  return std::ranges::count(named_games(), rules, &CatalogueEntry::rules) > 0;
}

std::string ruleset_name(const Ruleset& rules) {
  auto name = with_game(rules, []<class Type>(Type, auto own) { return Type::stored_name(own); });
  if (name) return std::move(*name);
  return std::string(std::ranges::find(catalogue, rules, &CatalogueEntry::rules)->name);
}

std::string familiar_name(const Ruleset& rules) {
  const auto game = std::ranges::find(named_games(), rules, &CatalogueEntry::rules);
  return game != named_games().end() ? std::string(game->name) : ruleset_name(rules);
}

Result<Ruleset> parse_ruleset(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  for (const CatalogueEntry& game : named_games()) {
    if (game.name == lower) return game.rules;
  }
  if (const auto rules = KInARow::parse(lower)) {
    return check_possible(*rules).map_error([&](const Message& cause) {
      return message("The game '{0}' is impossible. {1}", excerpt(name), cause);
    });
  }
  std::vector<Message> names;
  names.reserve(catalogue.size());
  for (const CatalogueEntry& game : named_games()) names.push_back(verbatim(game.name));
  return failure(
      "There is no game '{0}'. The games are {1}, and WxHkK or WxHkK-exact, such as 4x4k3.",
      excerpt(name), comma_list(names));
}

Result<Ruleset> check_possible(LineRules rules) {
  if (rules.is_possible()) return rules;
  if (!LineRules::allows_side(rules.size.width) || !LineRules::allows_side(rules.size.height)) {
    return failure("The width and the height must each be 1 to {0}.", LineRules::longest_side);
  }
  return failure("The number in a row must be {0} to {1}, and at most the longer side, here {2}.",
                 LineRules::shortest_line, LineRules::longest_line,
                 std::max(rules.size.width, rules.size.height));
}

}  // namespace noughts
