#include "session/plan.hpp"

#include <stdexcept>

namespace noughts {
namespace {

Mark or_drawn(std::optional<Mark> chosen, Random& random) {
  if (chosen) return *chosen;
  return random.coin() ? Mark::x : Mark::o;
}

/// With the first `ply` moves of `record`, and no opening rule.
Game going_on(GameSetup setup, const Record& record, std::size_t ply) {
  Record start = freely_opened(record);
  setup.prelude = std::move(start.prelude);
  start.moves.resize(ply);
  auto game = Game::restore(setup, {std::move(start.moves), ply});
  if (!game) throw std::logic_error("a record breaks the rules");
  return std::move(*game);
}

}  // namespace

std::optional<coach::Suggestion> suggest_opponent(Storage& storage, const std::string& name,
                                                  const Ruleset& rules) {
  if (name.empty()) return std::nullopt;
  const auto results = storage.latest_results(name, rules, coach::results_weighed);
  return results ? coach::suggest_opponent(*results) : std::nullopt;
}

Bot matching_level(Storage& storage, const std::string& name, const Ruleset& rules) {
  return coach::matching_level(storage.latest_results(name, rules, coach::results_matched)
                                   .value_or(std::vector<PastResult>()),
                               rules);
}

Plan matched(Storage& storage, Plan plan) {
  plan.opponent = {matching_level(storage, plan.player.name, plan.rules)};
  plan.is_matched = true;
  return plan;
}

SavedGame first_game(const Plan& plan, Random& random) {
  const Mark mark = or_drawn(plan.players_mark, random);
  PerMark<Player> players;
  players[mark] = plan.player;
  players[other(mark)] = plan.opponent;
  const auto fixed = plan.from ? plan.from->first : fixed_beginner(plan.rules, plan.opening);
  GameSetup setup{.rules = plan.rules,
                  .computers = {players.x.computer, players.o.computer},
                  .first = fixed ? *fixed : or_drawn(plan.first, random),
                  .seed = random.next()};
  setup.prelude = Prelude::of(plan.opening, plan.rules, Random(setup.seed));
  SavedGame saved{plan.from ? going_on(setup, *plan.from, plan.from->moves.size()) : Game(setup),
                  {players.x.name, players.o.name},
                  {.games = plan.games},
                  plan.from ? Origin::practice : Origin::played};
  if (plan.clock) saved.clock = ClockState{*plan.clock};
  return saved;
}

SavedGame meanwhile_game(const Ruleset& rules, const Player& player, Bot computer, Random& random) {
  SavedGame saved = first_game(against({.rules = rules, .player = player}, {computer}), random);
  saved.origin = Origin::practice;
  return saved;
}

SavedGame second_try(const Record& record, std::size_t ply, const std::string& name,
                     std::uint64_t seed) {
  GameSetup setup{.rules = record.rules, .first = record.first, .seed = seed};
  const Mark mark = setup.mover_at(ply);
  setup.computers[setup.seating.seat_of(other(mark))] =
      record.players[other(mark)].computer.value_or(Bot::expert);
  SavedGame saved{.game = going_on(setup, record, ply), .origin = Origin::practice};
  saved.names[setup.seating.seat_of(mark)] = name;
  return saved;
}

Plan plan_of(const SavedGame& saved) {
  const GameSetup now = saved.game.first_setup();
  const GameSetup setup = saved.series.played % 2 == 0 ? now : now.next_game();
  const Seat seat = setup.computer(Mark::x) ? other(setup.seating.x) : setup.seating.x;
  Plan plan{setup.rules, saved.player(seat), saved.player(other(seat)), setup.seating.mark_of(seat),
            setup.first, saved.series.games, setup.prelude.opening};
  if (saved.clock) plan.clock = saved.clock->control;
  return plan;
}

}  // namespace noughts
