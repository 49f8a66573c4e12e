#include "cli/play/plan_menu.hpp"

#include "cli/arguments/option_values.hpp"
#include "cli/console/prompts.hpp"
#include "screens/clock_words.hpp"
#include "screens/opening_words.hpp"
#include "session/plan.hpp"

namespace noughts::cli {
namespace {

Ruleset ask_custom_board(Console& console) {
  const LineRules usual = usual_custom_board;
  for (;;) {
    const Size size{
        ask_number(console, message("Width"), 1, LineRules::longest_side, usual.size.width),
        ask_number(console, message("Height"), 1, LineRules::longest_side, usual.size.height)};
    const int longest = LineRules::longest_line_on(size);
    if (!succeeded(console, check_possible({size, LineRules::shortest_line}))) continue;
    return LineRules{
        size, ask_number(console, message("How many in a row"), LineRules::shortest_line, longest,
                         std::min(usual.length, longest))};
  }
}

Ruleset ask_game(Console& console) {
  const CatalogueEntry& game = *choose(console, game_choice(true));
  return game.is_custom ? ask_custom_board(console) : game.rules;
}

/// A script answers the questions that it was written for, so it is asked no further ones.
bool offers_openings(const Console& console, const Ruleset& rules) {
  return console.has_keyboard() && check_opening(rules, OpeningRule::swap2);
}

OpeningRule ask_opening(Console& console, const Ruleset& rules) {
  return offers_openings(console, rules) ? choose(console, opening_choice()) : OpeningRule::free;
}

std::optional<TimeControl> ask_clock(Console& console) {
  console.skip_line();
  return ask_until_valid(console, message("Clock, such as 5+3 (Enter for none):"),
                         [](std::string_view answer) -> Result<std::optional<TimeControl>> {
                           if (answer.empty()) return std::nullopt;
                           return parse_time_control(answer);
                         });
}

/// In swap2 the opener holds X until a side is chosen.
Choice<std::optional<Mark>> marks_for(OpeningRule opening, const Player& opponent) {
  auto marks = mark_choice(opponent);
  return opening == OpeningRule::swap2 ? opener_choice(std::move(marks)) : marks;
}

Player ask_person(Console& console, const Message& who, const Player& rival) {
  const Message prompt = message("{0} (Enter to play without one):", who);
  for (;;) {
    Player person{.name = ask_nickname(console, prompt)};
    if (succeeded(console, check_distinct(person, rival))) return person;
  }
}

/// `plan` against the computer that is picked. The ways to the ladder follow the named players.
Plan choose_computer(Console& console, Plan plan, Choice<Bot> choice) {
  Plan suited = matched(console.store(), plan);
  const Bot level = suited.opponent.computer.value_or(ladder.front());
  const std::size_t levels = choice.options.size();
  choice.options.push_back(levels_option());
  choice.options.push_back(match_me_option(level));
  const std::size_t picked =
      choose(console, choice.question, choice.options, choice.index_of(choice.usual));
  if (picked > levels) return suited;
  const int usual = level_of(is_on_the_ladder(choice.usual) ? choice.usual : level);
  plan.opponent = {picked < levels
                       ? choice.values[picked]
                       : at_level(ask_number(console, message("Level"), 1, top_level, usual))};
  return plan;
}

/// At a keyboard, Enter takes the coach's choice. A script can rely on what Enter picks.
Plan ask_computer(Console& console, const Plan& plan) {
  Choice<Bot> choice = opponent_choice(plan.rules, true);
  const auto suggestion = console.has_keyboard()
                              ? suggest_opponent(console.store(), plan.player.name, plan.rules)
                              : std::nullopt;
  if (suggestion) {
    console.say(suggestion->line);
    choice.usual = suggestion->opponent;
  }
  return choose_computer(console, plan, std::move(choice));
}

/// Fills in the two players, one of whom a flag may have `seated`.
void ask_players(Console& console, const std::optional<Player>& seated, Plan& plan) {
  if (seated && seated->computer) {
    plan.opponent = *seated;
    plan.player = ask_person(console, message("Your nickname"), {});
    return;
  }
  const bool are_two = choose(console, players_choice());
  const Message first = are_two ? message("First player's nickname") : message("Your nickname");
  plan.player = seated ? *seated : ask_person(console, first, {});
  if (are_two) {
    plan.opponent = ask_person(console, message("Second player's nickname"), plan.player);
  } else {
    plan = ask_computer(console, plan);
  }
}

Option friend_option() {
  return {message("A friend"), message("You get a link to send."), "friend"};
}

Option anyone_option() {
  return {message("Anyone"), message("Whoever asks for the same game."), "anyone"};
}

online::Opponent ask_online_opponent(Console& console, const Ruleset& rules) {
  const std::size_t index =
      choose(console, message("Against whom?"),
             {friend_option(),
              anyone_option(),
              {message("Computer"), message("It plays on the server."), "computer"}});
  if (index == 0) return online::Friend{};
  if (index == 1) return online::Anyone{};
  return choose_computer(console, {.rules = rules}, opponent_choice(rules, false))
      .opponent.computer.value_or(suggested_opponent);
}

/// "3d" or "3 days" are days for a move, and anything else is a clock.
Result<online::NewGame> with_pace(online::NewGame game, std::string_view answer) {
  std::string_view unit = answer;
  const std::string_view number = take_while(unit, is_digit);
  if (to_lower(trim(unit)).starts_with('d') && !number.empty()) {
    const auto days = parse_between(number, 1, online::most_days);
    if (!days) return failure(days.error());
    game.days = *days;
  } else if (!answer.empty()) {
    const auto clock = parse_time_control(answer);
    if (!clock) return failure(clock.error());
    game.clock = *clock;
  }
  return game;
}

/// What is asked once the game and the opponent are known.
online::NewGame ask_terms(Console& console, online::NewGame game) {
  game.games = choose(console, series_choice());
  game.opening = ask_opening(console, game.rules);
  if (!std::holds_alternative<online::Anyone>(game.opponent)) {
    const Bot* bot = std::get_if<Bot>(&game.opponent);
    const Player opponent = bot != nullptr ? Player{*bot} : Player{};
    game.mark = choose(console, marks_for(game.opening, opponent));
    if (!fixed_beginner(game.rules, game.opening))
      game.first = choose(console, first_choice(opponent, game.mark));
  }
  console.skip_line();
  return ask_until_valid(
      console, message("Clock, such as 5+3, or days a move, such as 3d (Enter for neither):"),
      [&](std::string_view answer) { return with_pace(game, answer); });
}

}  // namespace

online::NewGame ask_for_online_game(Console& console, bool any_opponent) {
  online::NewGame game{.rules = ask_game(console)};
  if (any_opponent) game.opponent = ask_online_opponent(console, game.rules);
  return ask_terms(console, game);
}

std::optional<online::NewGame> ask_for_club_game(Console& console, bool is_member) {
  online::NewGame game{.rules = ask_game(console)};
  std::vector<Option> opponents{
      anyone_option(),
      {message("The lobby"), message("Whoever takes up your challenge there."), "lobby"},
      friend_option()};
  if (is_member)
    opponents.push_back({message("A member"), message("Challenge them by name."), "member"});
  const std::string whom = opponents[choose(console, message("Against whom?"), opponents)].keyword;
  if (whom == "anyone") game.opponent = online::Anyone{};
  if (whom == "member") {
    game.challenged =
        ask_nickname(console, message("{0} (Enter to go back):", message("Their name")));
    if (game.challenged.empty()) return std::nullopt;
  }
  game = ask_terms(console, game);
  game.is_rated =
      is_member && is_named(game.rules) && confirm(console, message("Play for rating points?"));
  // In the lobby, a friend's free seat would be anybody's.
  game.is_public = whom == "lobby" ||
                   (whom != "friend" && confirm(console, message("Show the game in the lobby?")));
  if (!is_member) game.name = ask_own_nickname(console);
  return game;
}

std::string ask_own_nickname(Console& console) {
  return ask_person(console, message("Your nickname"), {}).name;
}

Plan ask_for_plan(Console& console, const Preset& preset) {
  const auto& [x, o] = preset.players;
  const bool is_settled = (x && o) || preset.from;
  Plan plan{
      .rules = preset.rules || is_settled ? preset.rules.value_or(classic) : ask_game(console),
      .first = preset.first.value_or(Mark::x),
      .games = preset.games.value_or(1),
      .opening = preset.opening.value_or(OpeningRule::free),
      .clock = preset.clock};
  if (preset.from) plan.from = parse_start(plan.rules, *preset.from).value();
  if (x && o) {
    plan.player = *x;
    plan.opponent = *o;
    return plan;
  }
  const std::optional<Player>& seated = x ? x : o;
  ask_players(console, seated, plan);
  if (!preset.games && !plan.from) plan.games = choose(console, series_choice());
  if (!preset.opening && !plan.from) plan.opening = ask_opening(console, plan.rules);

  if (seated) {
    const Mark taken = x ? Mark::x : Mark::o;
    plan.players_mark = seated->computer ? other(taken) : taken;
  } else {
    auto marks = marks_for(plan.opening, plan.opponent);
    if (!plan.opponent.computer && plan.opening != OpeningRule::swap2)
      marks.question = message("Which mark is the first player's?");
    plan.players_mark = choose(console, marks);
  }
  if (!preset.first && !plan.from && !fixed_beginner(plan.rules, plan.opening))
    plan.first = choose(console, first_choice(plan.opponent, plan.players_mark));
  if (!plan.clock && offers_openings(console, plan.rules)) plan.clock = ask_clock(console);
  return plan;
}

}  // namespace noughts::cli
