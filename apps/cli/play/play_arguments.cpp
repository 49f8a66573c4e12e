#include "cli/play/play_arguments.hpp"

#include "cli/arguments/common_options.hpp"
#include "online/protocol/requests.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "screens/clock_words.hpp"
#include "screens/online_words.hpp"
#include "screens/setup.hpp"

namespace noughts::cli {
namespace {

Result<Player> parse_new_player(std::string_view text) {
  auto player = parse_player(text);
  if (!player || player->name.empty()) return player;
  return parse_nickname(player->name).map([](const std::string& name) {
    return Player{.name = name};
  });
}

HelpFooter play_footer() {
  return {{games_help(), players_help()},
          {{"noughts play --game ultimate --x human:Ann --o medium"},
           {"noughts play --game 7x6k4 --x human --o human --games 3 --first random"},
           {"noughts play --game renju --opening swap2 --clock 10+5 --x human --o master"},
           {"noughts play --x hard --o easy --seed 1 --output file:games.txt"},
           {"noughts play --invite --game gomoku --name Ann --clock 5+3"},
           {"noughts play --server https://example.org --anyone"},
           {"noughts play --game gomoku --challenge Ola --rated --days 3"},
           {"noughts play --server 192.168.1.5:8080 --join K7M2QX --name Ola"}}};
}

/// None for "random".
Result<std::optional<Mark>> parse_beginner(std::string_view text) {
  const auto mark = find_mark(text);
  if (mark || to_lower(text) == "random") return mark;
  return failure("'{0}' cannot begin. The choices are x, o and random.", excerpt(text));
}

Result<OpeningRule> parse_opening(std::string_view text) {
  if (const auto rule = find_opening(to_lower(text))) return *rule;
  return failure("There is no opening '{0}'. The openings are free, swap2 and balanced.",
                 excerpt(text));
}

Result<> check_beginner(const Ruleset& rules, const Preset& preset) {
  const auto fixed = fixed_beginner(rules, preset.opening.value_or(OpeningRule::free));
  if (!fixed || !preset.first || *preset.first == fixed) return {};
  return failure("In this game {0} always begins.", mark_label(*fixed));
}

Result<OutputTarget> parse_output(std::string_view text) {
  using enum OutputTarget::Kind;
  if (text == "console") return OutputTarget{console};
  if (text == "log") return OutputTarget{log};
  if (text == "printer") return OutputTarget{printer};
  for (const auto& [prefix, kind] : {std::pair{"printer:", printer}, std::pair{"file:", file}}) {
    std::string_view name = text;
    if (take_prefix(name, prefix) && !name.empty()) return OutputTarget{kind, std::string(name)};
  }
  return failure(
      "There is no output '{0}'. The outputs are console, log, printer, printer:QUEUE and "
      "file:PATH.",
      excerpt(text));
}

void add_online(Command to, OnlineFlags& flags) {
  to.group(message("Online"));
  to.value("--server", "URL", message("Play on that server"), flags.server, client::parse_server);
  to.flag("--invite", message("Start a server for the home network"), flags.invite)
      .excludes({"--server"});
  to.flag("--anyone", message("Be matched with any opponent"), flags.anyone)
      .excludes({"--invite", "--first"});
  to.value("--days", "N", message("Days for each move, in place of a clock"), flags.days,
           between(1, online::most_days))
      .excludes({"--clock"});
  to.flag("--rated", message("Play for rating points"), flags.is_rated).excludes({"--invite"});
  to.flag("--public", message("Show the game in the lobby"), flags.is_public)
      .excludes({"--invite"});
  to.value("--challenge", "NAME", message("Keep the other seat for that member"), flags.challenged,
           parse_nickname)
      .excludes({"--invite", "--anyone"});
  to.value("--name", "NAME", message("Your nickname"), flags.name, parse_nickname);
  const auto visit = [&](const char* name, const Message& help, auto& address) {
    return to.value(name, "LINK", help, address, any_text)
        .excludes({"--invite", "--anyone", "--clock", "--game", "--first", "--games"})
        .excludes({"--days", "--rated", "--public", "--challenge", "--opening", "--from"});
  };
  visit("--join", message("Join a game, or go back to it; or a code"), flags.join);
  visit("--watch", message("Watch a game"), flags.watch)
      .excludes({"--join", "--x", "--o", "--name"});
  to.group(message("Options"));
}

}  // namespace

Result<Record> parse_start(const Ruleset& rules, std::string_view text) {
  auto replay = parse_position(rules, text);
  if (!replay) return failure(explain(replay.error()));
  if (replay->position().outcome() != Outcome::open) return failure("That game is already over.");
  return std::move(*replay).finish();
}

void PlayArguments::declare(Command command) {
  command.footer(play_footer());
  add_game(command, preset.rules);
  command.value("--x", "WHO", message("human, human:NAME or a computer player"), preset.players.x,
                parse_new_player);
  command.value("--o", "WHO", message("The same; with both, there is no menu"), preset.players.o,
                parse_new_player);
  command.option("--first", "x|o|random", message("Who begins"), [this](const std::string& text) {
    return parse_beginner(text).map([&](auto mark) { preset.first.emplace(mark); });
  });
  command.value("--games", "N", message("The length of the series"), preset.games,
                between(1, Series::longest));
  command.value("--opening", "RULE", message("swap2 or balanced, in gomoku and renju"),
                preset.opening, parse_opening);
  command.value("--from", "POSITION", message("Practise from that position"), preset.from, any_text)
      .excludes({"--opening", "--first", "--games"});
  command.value("--clock", "MIN+SEC", message("Minutes each, and seconds a move"), preset.clock,
                parse_time_control);
  add_time(command, message("How long master thinks about a move"), thinking_time);
  add_seed(command, seed);
  const auto add_output = [this](const std::string& text) {
    return parse_output(text).map([&](const auto& to) { outputs.push_back(to); });
  };
  command
      .option("--output", "TARGET", message("console, log, printer[:QUEUE] or file:PATH"),
              add_output)
      .repeatable();
  add_online(command, online);
  command.flag("--resume", message("Continue the newest unfinished game"), resume)
      .excludes({"--game", "--x", "--o", "--first", "--games", "--opening", "--from", "--clock"})
      .excludes({"--server", "--invite", "--join", "--watch"})
      .excludes({"--anyone", "--rated", "--public", "--challenge"});
}

void PlayArguments::check(Command command) const {
  const auto& [x, o] = preset.players;
  if (x && o) command.refuse_unless(check_distinct(*x, *o), "--o");
  const Ruleset rules = preset.rules.value_or(classic);
  if (preset.opening) command.refuse_unless(check_opening(rules, *preset.opening), "--opening");
  command.refuse_unless(check_beginner(rules, preset), "--first");
  if (preset.from)
    command.refuse_unless(parse_start(rules, *preset.from).map([](const Record&) {}), "--from");
}

}  // namespace noughts::cli
