#include "table/plan.hpp"

#include <stdexcept>

#include "store/learning.hpp"

namespace noughts {
namespace {

bool suits_beginners(const Player& opponent) {
  return opponent.computer && is_for_beginners(*opponent.computer);
}

Mark or_drawn(std::optional<Mark> chosen, Random& random) {
  if (chosen) return *chosen;
  return random.coin() ? Mark::x : Mark::o;
}

}  // namespace

std::optional<coach::Suggestion> suggest_opponent(Store& store, const std::string& name,
                                                  const Ruleset& rules) {
  if (name.empty()) return std::nullopt;
  const auto results = latest_results(store, name, rules, coach::results_weighed);
  return results ? coach::suggest_opponent(*results) : std::nullopt;
}

std::optional<Mark> suggested_mark(const Player& opponent) {
  return suits_beginners(opponent) ? std::optional(Mark::x) : std::nullopt;
}

std::optional<Mark> suggested_first(const Player& opponent, std::optional<Mark> players_mark) {
  return suits_beginners(opponent) ? players_mark : std::nullopt;
}

Plan against(Plan plan, Bot opponent) {
  plan.opponent = {.computer = opponent};
  plan.players_mark = suggested_mark(plan.opponent);
  plan.first = suggested_first(plan.opponent, plan.players_mark);
  return plan;
}

Result<> check_distinct(const Player& player, const Player& opponent) {
  if (player.name.empty() || player.name != opponent.name) return {};
  return failure("{0} cannot play both sides. The two players need different names.", player.name);
}

SavedGame deal(const Plan& plan, Random& random) {
  const Mark mark = or_drawn(plan.players_mark, random);
  PerMark<Player> players;
  players[mark] = plan.player;
  players[other(mark)] = plan.opponent;
  const GameSetup setup{plan.rules,
                        {players.x.computer, players.o.computer},
                        or_drawn(plan.first, random),
                        random.next()};
  return {Game(setup), {players.x.name, players.o.name}, {.games = plan.games}};
}

SavedGame second_try(const Record& record, std::size_t ply, const std::string& name,
                     std::uint64_t seed) {
  GameSetup setup{.rules = record.rules, .first = record.first, .seed = seed};
  const Mark mark = setup.mover_at(ply);
  setup.computers[other(mark)] = record.players[other(mark)].computer.value_or(Bot::expert);
  Progress progress{record.moves, ply};
  progress.moves.resize(ply);
  auto game = Game::restore(setup, std::move(progress));
  if (!game) throw std::logic_error("a record breaks the rules");
  SavedGame saved{.game = std::move(*game), .origin = Origin::practice};
  saved.names[mark] = name;
  return saved;
}

Plan plan_of(const SavedGame& saved) {
  const GameSetup& setup = saved.game.setup();
  const Mark mark = setup.computers.x ? Mark::o : Mark::x;
  const Mark first = saved.series.played % 2 == 0 ? setup.first : other(setup.first);
  return {setup.rules, saved.player(mark), saved.player(other(mark)), mark,
          first,       saved.series.games};
}

}  // namespace noughts
