#include <cstdio>
#include <exception>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "match/match.hpp"
#include "platform/files.hpp"
#include "records/names.hpp"

namespace noughts::match {
namespace {

Ruleset five_in_a_row(const std::string& name) {
  const auto rules = parse_ruleset(name);
  if (!rules) throw std::runtime_error(render(rules.error()));
  const auto* lines = std::get_if<LineRules>(&*rules);
  if (lines != nullptr ? lines->length != gomoku.length : *rules != Ruleset(RenjuRules{})) {
    throw std::runtime_error("the Gomocup protocol has only five in a row and renju");
  }
  return *rules;
}

std::vector<Opening> read_openings(const std::vector<std::string>& files, const Ruleset& rules) {
  std::vector<Opening> all;
  for (const std::string& file : files) {
    const auto text =
        read_file(file).and_then([](const std::string& bytes) { return decode_text(bytes); });
    if (!text) throw std::runtime_error(render(text.error()));
    try {
      const auto openings = parse_openings(text->text, rules);
      all.insert(all.end(), openings.begin(), openings.end());
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(printable(file) + ": " + error.what());
    }
  }
  return all;
}

}  // namespace
}  // namespace noughts::match

int main(int argc, char** argv) try {
  using namespace noughts::match;
  using std::chrono::milliseconds;

  const std::map<std::string, Protocol> protocols{{"codingame", codingame()},
                                                  {"gomocup", gomocup()}};
  const auto a_time = CLI::Range(0, 3'600'000);
  std::string protocol_name = "codingame";
  Entrant ours;
  Entrant peer;
  int games = 200;
  std::optional<int> move_time;
  std::optional<int> peer_time;
  std::vector<double> claims;
  int grace = 0;
  std::optional<std::string> game;
  std::vector<std::string> opening_files;
  std::string opening;

  CLI::App app("Plays two programs against each other, on a real clock.", "noughts-match");
  app.add_option("ours", ours.command, "The command line whose score is counted")->required();
  app.add_option("peer", peer.command, "Its opponent's command line")->required();
  app.add_option("--protocol", protocol_name, "It also sets the rules and the clock")
      ->check(CLI::IsMember(protocols))
      ->capture_default_str();
  app.add_option("--games", games, "How many to count; with --sprt, the most")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  app.add_option("--time-ms", move_time, "The time for a move, in place of the protocol's")
      ->check(a_time);
  app.add_option("--peer-time-ms", peer_time, "The peer's time for a move, if it differs")
      ->check(a_time);
  app.add_option("--threads", ours.threads, "With gomocup, for ours; the peer is told to use one")
      ->check(CLI::Range(1, 256));
  app.add_option("--sprt", claims,
                 "Two leads in Elo, such as 0,10: stop once the games tell which fits better")
      ->delimiter(',')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(CLI::Range(-1000.0, 1000.0));
  app.add_option("--peer-grace-ms", grace, "Forgive the peer this much on each move")
      ->check(a_time);
  app.add_option("--game", game,
                 "With gomocup, another game of five in a row, such as renju or 20x20k5");
  app.add_option("--openings", opening_files, "With gomocup, a list of openings; may be repeated")
      ->allow_extra_args(false);
  app.add_option("--opening", opening, "With gomocup, a rule for how each game begins")
      ->check(CLI::IsMember({"swap2", "balanced"}))
      ->excludes("--openings");
  app.footer("Example:\n  noughts-match 'noughts engine --protocol codingame' ./other-bot");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  Protocol protocol = protocols.at(protocol_name);
  if (move_time) ours.move_time = peer.move_time = milliseconds(*move_time);
  if (peer_time) peer.move_time = milliseconds(*peer_time);
  peer.grace = milliseconds(grace);
  for (const std::string option : {"--game", "--opening", "--openings", "--threads"}) {
    if (app.count(option) > 0 && protocol_name != "gomocup")
      throw std::runtime_error(option + " needs --protocol gomocup");
  }
  if (game) protocol.rules = five_in_a_row(*game);
  protocol.uses_swap2 = opening == "swap2";
  auto openings = read_openings(opening_files, protocol.rules);
  if (opening == "balanced") {
    openings = balanced_openings(protocol.rules);
    if (openings.empty()) throw std::runtime_error("that game has no balanced openings");
  }

  const auto test = claims.empty() ? std::nullopt : std::optional(Sprt(claims[0], claims[1]));

  take_charge_of_signals();
  Match match(protocol, ours, peer, std::move(openings), test);
  while (match.tally().games() < games && !match.is_decided())
    fmt::print(stderr, "{}\n", match.play_game());
  fmt::print("{}", match.summary());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts-match: %s\n", error.what());
  return 1;
}
