#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "cli/arguments/command.hpp"
#include "cli/arguments/option_values.hpp"
#include "engine/analysis.hpp"
#include "games/catalogue.hpp"

/// The options and the help that several commands share.
namespace noughts::cli {

inline Message games_help() {
  std::vector<Message> names;
  for (const CatalogueEntry& game : named_games()) names.push_back(verbatim(game.name));
  return message("Games: {0}, or WxHkK[-exact]: K in a row on W columns and H rows, such as 4x4k3.",
                 comma_list(names));
}

inline Message players_help() {
  return message(
      "Computer players: {0}.",
      "random, defensive, easy, medium, hard, skilled, expert, master, level:1 ... level:20");
}

void add_game(Command to, auto& rules) {
  to.value("--game", "GAME", message("Which game (default: classic)"), rules, parse_ruleset);
}

inline void add_seed(Command to, std::optional<std::uint64_t>& seed) {
  to.value("--seed", "N", message("Repeat the same random choices"), seed,
           between(std::uint64_t{0}));
}

void add_time(Command to, const Message& help, auto& time) {
  to.value("--time-ms", "N", help, time, [](std::string_view text) {
    return parse_between(text, std::int64_t{0}).map([](std::int64_t count) {
      return std::chrono::milliseconds(count);
    });
  });
}

inline Result<int> parse_threads(std::string_view text) {
  return parse_between(text, std::int64_t{0}).map([](std::int64_t wanted) {
    if (wanted == 0) wanted = std::thread::hardware_concurrency();
    return static_cast<int>(std::clamp<std::int64_t>(wanted, 1, std::numeric_limits<int>::max()));
  });
}

inline engine::Limits within_bounds(const Context& context, engine::Limits limits) {
  constexpr int most = engine::Limits::most_threads;
  if (limits.threads > most) context.warn(message("It can think on at most {0} threads.", most));
  limits.threads = std::min(limits.threads, most);
  return limits;
}

inline void add_limits(Command to, engine::Limits& limits, const Message& usual_time) {
  add_time(to, message("Think for at most this long ({0})", usual_time), limits.time);
  to.value("--nodes", "N", message("Look at about this many positions"), limits.nodes,
           between(std::uint64_t{0}));
  to.value("--threads", "N", message("Think on this many threads; 0 for all cores (default: 1)"),
           limits.threads, parse_threads);
}

inline void add_listing(Command to, bool& json, std::optional<int>& limit) {
  to.flag("--json", message("Print JSON"), json);
  to.value("--limit", "N", message("List only the first N"), limit, between(1));
}

inline void add_encoding(Command to, std::optional<std::string>& encoding) {
  to.value("--encoding", "E", message("The file's encoding (default: detect it)"), encoding,
           any_text);
}

}  // namespace noughts::cli
