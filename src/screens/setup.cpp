#include "screens/setup.hpp"

#include <map>

#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts {
namespace {

Choice<std::optional<Mark>> side_choice(Message question, const Player& opponent,
                                        std::optional<Mark> for_beginners) {
  const bool suits_beginners = opponent.computer && is_for_beginners(*opponent.computer);
  return {std::move(question),
          {{piece_label(Mark::x)}, {piece_label(Mark::o)}, {message("At random"), {}, "random"}},
          {Mark::x, Mark::o, std::nullopt},
          suits_beginners ? for_beginners : std::nullopt};
}

}  // namespace

Result<> check_distinct(const Player& player, const Player& opponent) {
  if (player.name.empty() || player.name != opponent.name) return {};
  return failure("{0} cannot play both sides. The two players need different names.", player.name);
}

Choice<const CatalogueEntry*> game_choice(bool variants) {
  Choice<const CatalogueEntry*> choice{.question = message("Which game?"),
                                       .usual = catalogue.data()};
  std::multimap<int, const CatalogueEntry&> games;
  for (const CatalogueEntry& game : catalogue) games.emplace(variants ? 0 : game.tile, game);
  for (const auto& [tile, game] : games) {
    if (!variants && !game.variant_of.empty()) continue;
    const Description words = describe(game.rules);
    Option option{words.title, words.summary};
    if (game.is_custom)
      option = {message("Custom board"), message("Any size, any number in a row.")};
    option.keyword = game.name;
    choice.add(&game, std::move(option));
  }
  return choice;
}

Choice<Ruleset> variant_choice(const CatalogueEntry& game) {
  std::vector<Ruleset> ways{game.rules};
  if (game.is_custom)
    ways.emplace_back(LineRules{usual_custom_board.size, usual_custom_board.length, true});
  for (const CatalogueEntry& other : catalogue) {
    if (other.variant_of == game.name) ways.push_back(other.rules);
  }
  Choice<Ruleset> choice{.question = message("Rules"), .usual = ways.front()};
  for (const Ruleset& rules : ways) choice.add(rules, {describe(rules).variant});
  return choice;
}

Choice<bool> players_choice() {
  return {message("How many players?"),
          {{message("One"), message("Against the computer.")},
           {message("Two"), message("Taking turns at this keyboard.")}},
          {false, true}};
}

Choice<Bot> opponent_choice(const Ruleset& rules, bool is_rated) {
  Choice<Bot> choice{.question = message("Which opponent?"), .usual = suggested_opponent};
  for (const Bot bot : named_bots) {
    const Message summary = bot_summary(bot, rules);
    choice.add(bot, {bot_title(bot),
                     is_rated ? message("{0} ({1})", summary, bot_reward(bot, rules)) : summary});
  }
  return choice;
}

Option levels_option() {
  return {message("Pick a level"), message("From 1 to {0}, in small steps.", top_level), "level"};
}

Option match_me_option(Bot level) {
  return {message("Match me"),
          message("So that you win about half. Now: level {0}.", level_of(level)), "match"};
}

Choice<int> series_choice() {
  return {message("How many games?"),
          {{message("One game")},
           {message("Best of three"), message("3 points for a win, 1 for a draw.")}},
          {1, 3},
          1};
}

Choice<std::optional<Mark>> mark_choice(const Player& opponent) {
  return side_choice(pictured_as(message("Which mark is yours?"), message("Which are you?")),
                     opponent, Mark::x);
}

Choice<std::optional<Mark>> first_choice(const Player& opponent, std::optional<Mark> players_mark) {
  return side_choice(message("Who begins?"), opponent, players_mark);
}

Plan against(Plan plan, const Player& opponent) {
  plan.opponent = opponent;
  plan.is_matched = false;
  plan.players_mark = mark_choice(opponent).usual;
  plan.first = first_choice(opponent, plan.players_mark).usual;
  return plan;
}

Record example_game(const Ruleset& rules) {
  return with_game(rules, []<class Type>(Type, auto own) {
    const auto example = Type::example(own);
    return parse_position(example.rules, example.moves).value().finish();
  });
}

}  // namespace noughts
