#include "cli/play/plan_menu.hpp"

#include <algorithm>

#include "cli/console/prompts.hpp"
#include "online/client/wording.hpp"
#include "records/names.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

Ruleset ask_custom_board(Console& console) {
  for (;;) {
    const Size size{ask_number(console, message("Width"), 1, LineRules::longest_side, 7),
                    ask_number(console, message("Height"), 1, LineRules::longest_side, 7)};
    const int longest = LineRules::longest_line_on(size);
    if (!succeeded(console, check_possible({size, LineRules::shortest_line}))) continue;
    return LineRules{size, ask_number(console, message("How many in a row"),
                                      LineRules::shortest_line, longest, std::min(4, longest))};
  }
}

Ruleset ask_game(Console& console) {
  std::vector<Choice> choices;
  choices.reserve(named_games.size() + 1);
  for (const auto& [name, rules] : named_games) {
    choices.push_back({game_title(rules), game_summary(rules), std::string(name)});
  }
  choices.push_back({message("Custom board"), message("Any size, any number in a row."), "custom"});
  const std::size_t index = choose(console, message("Which game?"), choices);
  return index < named_games.size() ? named_games[index].rules : ask_custom_board(console);
}

bool ask_two_players(Console& console) {
  return choose(console, message("How many players?"),
                {{message("One"), message("Against the computer.")},
                 {message("Two"), message("Taking turns at this keyboard.")}}) == 1;
}

Player ask_person(Console& console, const Message& who, const Player& rival) {
  const Message prompt = message("{0} (Enter to play without one):", who);
  for (;;) {
    Player person{.name = ask_nickname(console, prompt)};
    if (succeeded(console, check_distinct(person, rival))) return person;
  }
}

/// At a keyboard, the coach's choice for that player. A script can rely on what Enter picks.
Bot default_opponent(Console& console, const Plan& plan) {
  const auto suggestion = console.has_keyboard() ? suggest_opponent(console.context().store,
                                                                    plan.player.name, plan.rules)
                                                 : std::nullopt;
  if (suggestion) console.say(suggestion->line);
  return suggestion ? suggestion->opponent : suggested_opponent;
}

Player ask_computer(Console& console, const Ruleset& rules, Bot usual, bool is_rated) {
  std::vector<Choice> choices;
  choices.reserve(all_bots.size());
  for (const Bot bot : all_bots) {
    const Message summary = bot_summary(bot);
    choices.push_back({bot_title(bot),
                       is_rated ? message("{0} ({1})", summary, bot_reward(bot, rules)) : summary});
  }
  const auto suggested = static_cast<std::size_t>(usual);
  return {.computer = all_bots[choose(console, message("Which opponent?"), choices, suggested)]};
}

/// None is "at random".
std::optional<Mark> ask_mark(Console& console, const Message& question,
                             std::optional<Mark> suggested) {
  constexpr std::array<std::optional<Mark>, 3> marks{Mark::x, Mark::o, std::nullopt};
  const auto index = std::ranges::find(marks, suggested) - marks.begin();
  return marks[choose(console, question,
                      {{verbatim("X")}, {verbatim("O")}, {message("At random"), {}, "random"}},
                      static_cast<std::size_t>(index))];
}

int ask_games(Console& console) {
  const std::size_t index =
      choose(console, message("How many games?"),
             {{message("One game")},
              {message("Best of three"), message("3 points for a win, 1 for a draw.")}});
  return index == 0 ? 1 : 3;
}

/// Fills in the two players, one of whom a flag may have `seated`.
void ask_players(Console& console, const std::optional<Player>& seated, Plan& plan) {
  if (seated && seated->computer) {
    plan.opponent = *seated;
    plan.player = ask_person(console, message("Your nickname"), {});
    return;
  }
  const bool are_two = ask_two_players(console);
  const Message first = are_two ? message("First player's nickname") : message("Your nickname");
  plan.player = seated ? *seated : ask_person(console, first, {});
  plan.opponent = are_two
                      ? ask_person(console, message("Second player's nickname"), plan.player)
                      : ask_computer(console, plan.rules, default_opponent(console, plan), true);
}

online::Opponent ask_online_opponent(Console& console, const Ruleset& rules) {
  const std::size_t index =
      choose(console, message("Against whom?"),
             {{message("A friend"), message("You get a link to send."), "friend"},
              {message("Anyone"), message("Whoever asks for the same game."), "anyone"},
              {message("Computer"), message("It plays on the server."), "computer"}});
  if (index == 0) return online::Friend{};
  if (index == 1) return online::Anyone{};
  return ask_computer(console, rules, suggested_opponent, false)
      .computer.value_or(suggested_opponent);
}

std::optional<TimeControl> ask_clock(Console& console) {
  using Clock = std::optional<TimeControl>;
  return ask_until_valid(console, message("Clock, such as 5+3 (Enter to play without one):"),
                         [](std::string_view answer) -> Result<Clock> {
                           if (answer.empty()) return Clock();
                           return client::parse_time_control(answer);
                         });
}

}  // namespace

online::NewGame ask_for_online_game(Console& console, bool any_opponent) {
  online::NewGame game{.rules = ask_game(console)};
  if (any_opponent) game.opponent = ask_online_opponent(console, game.rules);
  game.games = ask_games(console);
  if (!std::holds_alternative<online::Anyone>(game.opponent)) {
    game.mark = ask_mark(console, message("Which mark is yours?"), std::nullopt);
    game.first = ask_mark(console, message("Who begins?"), std::nullopt);
  }
  console.skip_line();
  game.clock = ask_clock(console);
  game.name = ask_own_nickname(console);
  return game;
}

std::string ask_own_nickname(Console& console) {
  return ask_person(console, message("Your nickname"), {}).name;
}

Plan ask_for_plan(Console& console, const Preset& preset) {
  const auto& [x, o] = preset.players;
  if (x && o) {
    return {preset.rules.value_or(classic), *x, *o, Mark::x, preset.first.value_or(Mark::x),
            preset.games.value_or(1)};
  }
  const std::optional<Player>& seated = x ? x : o;
  Plan plan{.rules = preset.rules ? *preset.rules : ask_game(console)};
  ask_players(console, seated, plan);
  plan.games = preset.games ? *preset.games : ask_games(console);

  if (seated) {
    const Mark taken = x ? Mark::x : Mark::o;
    plan.players_mark = seated->computer ? other(taken) : taken;
  } else {
    const Message question = plan.opponent.computer ? message("Which mark is yours?")
                                                    : message("Which mark is the first player's?");
    plan.players_mark = ask_mark(console, question, suggested_mark(plan.opponent));
  }
  plan.first = preset.first ? *preset.first
                            : ask_mark(console, message("Who begins?"),
                                       suggested_first(plan.opponent, plan.players_mark));
  return plan;
}

}  // namespace noughts::cli
