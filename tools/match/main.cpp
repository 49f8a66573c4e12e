#include <cstdio>
#include <exception>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "match/match.hpp"

int main(int argc, char** argv) try {
  using namespace noughts::match;
  using std::chrono::milliseconds;

  const std::map<std::string, Protocol> protocols{{"codingame", codingame()}};
  const auto a_time = CLI::Range(0, 3'600'000);
  std::string protocol_name = "codingame";
  Entrant ours;
  Entrant peer;
  int games = 200;
  std::optional<int> move_time;
  int grace = 0;

  CLI::App app("Plays two programs against each other, on a real clock.", "noughts-match");
  app.add_option("ours", ours.command, "The command line whose score is counted")->required();
  app.add_option("peer", peer.command, "Its opponent's command line")->required();
  app.add_option("--protocol", protocol_name, "It also sets the rules and the clock")
      ->check(CLI::IsMember(protocols))
      ->capture_default_str();
  app.add_option("--games", games, "How many to count")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  app.add_option("--time-ms", move_time, "The time for a move, in place of the protocol's")
      ->check(a_time);
  app.add_option("--peer-grace-ms", grace, "Forgive the peer this much on each move")
      ->check(a_time);
  app.footer("Example:\n  noughts-match 'noughts engine --protocol codingame' ./other-bot");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  Protocol protocol = protocols.at(protocol_name);
  if (move_time) {
    protocol.move_time = milliseconds(*move_time);
    protocol.first_move_time = std::max(protocol.first_move_time, protocol.move_time);
  }
  peer.grace = milliseconds(grace);

  take_charge_of_signals();
  Match match(protocol, ours, peer);
  while (match.tally().games() < games) fmt::print(stderr, "{}\n", match.play_game());
  fmt::print("{}", match.summary());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts-match: %s\n", error.what());
  return 1;
}
