#include "cli/output/json_lines.hpp"

#include "json/fields.hpp"
#include "records/names.hpp"

namespace noughts::cli::json {
namespace {

std::string line(const Json& value) { return dump(value) + '\n'; }

Json turn_of(const Position& position) {
  if (position.outcome() != Outcome::open) return nullptr;
  return position.awaits_chance() ? "chance" : mark_name(position.turn());
}

Json cells_of(const Record& record) {
  Json cells = Json::array();
  for (const Move& move : record.moves) cells.push_back(cell_name(move.cell));
  return cells;
}

}  // namespace

std::string judgement(const Position& position, bool with_legal) {
  Json object{{"result", outcome_name(position.outcome())},
              {"turn", turn_of(position)},
              {"line", Json::array()}};
  const Run run = position.winning_line().value_or(Run{});
  for (int index = 0; index < run.length; ++index) object["line"].push_back(cell_name(run[index]));
  if (may_foul(position)) {
    Json& forbidden = object["forbidden"] = Json::object();
    for (const Foul& foul : fouls_in(position)) forbidden[cell_name(foul.cell)] = foul.name;
  }
  if (with_legal) {
    Json& legal = object["legal"] = Json::array();
    position.for_each_legal([&](Cell cell) { legal.push_back(cell_name(cell)); });
  }
  return line(object);
}

std::string chosen_move(Cell cell) { return line({{"move", cell_name(cell)}}); }

std::string solution(const engine::Solution& solution, std::span<const Cell> win, double seconds) {
  Json cells = Json::array();
  for (const Cell cell : win) cells.push_back(cell_name(cell));
  return line({{"value", solution.outcome ? outcome_name(*solution.outcome) : "unknown"},
               {"best", solution.best ? Json(cell_name(*solution.best)) : Json()},
               {"nodes", solution.nodes},
               {"seconds", std::round(seconds * 1e6) / 1e6},
               {"line", cells}});
}

std::string outlook(const coach::Outlook& found, Mark mover) {
  Json lines = Json::array();
  for (const auto& [moves, value] : found.best) {
    Json cells = Json::array();
    for (const Cell cell : moves) cells.push_back(cell_name(cell));
    const auto thousandths = std::lround(coach::for_x(value, mover).expectation * 1000);
    lines.push_back({{"moves", cells},
                     {"value", static_cast<double>(thousandths) / 1000},
                     {"proved", value.proof.has_value()}});
  }
  return line({{"depth", found.depth}, {"lines", lines}});
}

std::string puzzle(const coach::Puzzle& puzzle, bool is_solved) {
  return line({{"id", puzzle.id()},
               {"game", ruleset_name(puzzle.rules)},
               {"moves", cells_of(puzzle.record())},
               {"win_in", puzzle.moves},
               {"solved", is_solved}});
}

std::string error(const BadMove& bad) {
  return line({{"error", render(bad.cause)}, {"move", bad.number}});
}

std::string ranking(std::span<const Score> scores) {
  Json list = Json::array();
  for (const auto& [name, points] : scores) list.push_back({{"name", name}, {"points", points}});
  return line(list);
}

std::string profile(const Profile& profile) {
  Json results = Json::array();
  for (const auto& [opponent, wins, draws, losses] : profile.tallies) {
    results.push_back({{"opponent", player_name(opponent)},
                       {"wins", wins},
                       {"draws", draws},
                       {"losses", losses}});
  }
  return line(
      {{"name", profile.score.name}, {"points", profile.score.points}, {"results", results}});
}

std::string record(const Record& record, const std::string& date, std::optional<GameId> id) {
  Json object = Json::object();
  if (id) object["id"] = *id;
  object["game"] = ruleset_name(record.rules);
  object["first"] = mark_name(record.first);
  add_prelude(object, record.prelude);
  object["moves"] = cells_of(record);
  for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
    if (const auto board = record.moves[ply].drawn)
      object["drawn"][std::to_string(ply)] = board->digit();
    if (const auto choice = record.moves[ply].choice)
      object["choices"][std::to_string(ply)] = choice_name(*choice);
  }
  object["result"] = outcome_name(record.verdict.outcome);
  for (const Mark mark : both_marks) {
    const Player& player = record.players[mark];
    if (player != Player{})
      object["players"][mark_name(mark)] = player.computer ? player_name(player) : player.name;
  }
  if (!date.empty()) object["date"] = date;
  return line(object);
}

std::string games(std::span<const ListedGame> listed) {
  std::string lines;
  for (const ListedGame& game : listed) lines += record(game.record, game.date, game.id);
  return lines;
}

std::string continuations(const FoundGames& found) {
  Json moves = Json::array();
  for (const auto& [cell, games, wins, draws, losses] : found.continuations) {
    moves.push_back({{"move", cell_name(cell)},
                     {"games", games},
                     {"wins", wins},
                     {"draws", draws},
                     {"losses", losses}});
  }
  return line({{"games", found.ids.size()}, {"next", moves}});
}

Result<std::string> as_line(std::string_view text) {
  if (!text.starts_with('{') || !parse_object(text)) return failure(Message{});
  std::string joined(text);
  std::erase_if(joined, [](char one) { return one == '\n' || one == '\r'; });
  return joined + '\n';
}

}  // namespace noughts::cli::json
