#include "session/plan.hpp"

#include <stdexcept>

namespace noughts {
namespace {

Mark or_drawn(std::optional<Mark> chosen, Random& random) {
  if (chosen) return *chosen;
  return random.coin() ? Mark::x : Mark::o;
}

}  // namespace

std::optional<coach::Suggestion> suggest_opponent(Storage& storage, const std::string& name,
                                                  const Ruleset& rules) {
  if (name.empty()) return std::nullopt;
  const auto results = storage.latest_results(name, rules, coach::results_weighed);
  return results ? coach::suggest_opponent(*results) : std::nullopt;
}

SavedGame first_game(const Plan& plan, Random& random) {
  const Mark mark = or_drawn(plan.players_mark, random);
  PerMark<Player> players;
  players[mark] = plan.player;
  players[other(mark)] = plan.opponent;
  const GameSetup setup{.rules = plan.rules,
                        .computers = {players.x.computer, players.o.computer},
                        .first = or_drawn(plan.first, random),
                        .seed = random.next()};
  return {Game(setup), {players.x.name, players.o.name}, {.games = plan.games}};
}

SavedGame second_try(const Record& record, std::size_t ply, const std::string& name,
                     std::uint64_t seed) {
  GameSetup setup{.rules = record.rules, .first = record.first, .seed = seed};
  const Mark mark = setup.mover_at(ply);
  setup.computers[setup.seating.seat_of(other(mark))] =
      record.players[other(mark)].computer.value_or(Bot::expert);
  Progress progress{record.moves, ply};
  progress.moves.resize(ply);
  auto game = Game::restore(setup, std::move(progress));
  if (!game) throw std::logic_error("a record breaks the rules");
  SavedGame saved{.game = std::move(*game), .origin = Origin::practice};
  saved.names[setup.seating.seat_of(mark)] = name;
  return saved;
}

Plan plan_of(const SavedGame& saved) {
  const GameSetup& now = saved.game.setup();
  const GameSetup setup = saved.series.played % 2 == 0 ? now : now.next_game();
  const Seat seat = setup.computer(Mark::x) ? other(setup.seating.x) : setup.seating.x;
  return {setup.rules, saved.player(seat), saved.player(other(seat)), setup.seating.mark_of(seat),
          setup.first, saved.series.games};
}

}  // namespace noughts
