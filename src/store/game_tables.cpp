#include "records/names.hpp"
#include "records/notation.hpp"
#include "store/sql_tables.hpp"

namespace noughts {
namespace {

std::optional<ClockState> read_clock(const sql::Query& row) {
  using std::chrono::seconds;
  const TimeControl control{seconds(row["clock_initial"].getInt()),
                            seconds(row["clock_increment"].getInt())};
  if (control.initial <= seconds(0)) return std::nullopt;
  return ClockState{control, {Time(row["clock_x"].getInt64()), Time(row["clock_o"].getInt64())}};
}

/// `row` stands on a row of `SELECT * FROM games`.
GameFacts read_facts(const sql::Query& row) {
  const Ruleset rules = sql::known(parse_ruleset(row["rules"].getText()), "game");
  return {
      .id = row["id"].getInt64(),
      .revision = row["revision"].getInt64(),
      .rules = rules,
      .first = sql::known(find_mark(row["first"].getText()), "mark"),
      .seed = static_cast<std::uint64_t>(row["seed"].getInt64()),
      .players = {sql::known(parse_player(row["x_player"].getText()), "player"),
                  sql::known(parse_player(row["o_player"].getText()), "player")},
      .origin = sql::known(find_origin(row["origin"].getText()), "kind of game"),
      .series = {row["series_games"].getInt(),
                 row["series_played"].getInt(),
                 {row["series_x"].getInt(), row["series_o"].getInt()}},
      .played = static_cast<std::size_t>(row["played"].getInt64()),
      .assisted = row["assisted"].getInt() != 0,
      .verdict = {sql::known(find_outcome(row["result"].getText()), "result"),
                  sql::known(find_ending(row["ending"].getText()), "ending")},
      .points = row["points"].getInt(),
      .saved_at = row["saved_at"].getInt64(),
      .recency = row["recency"].getInt64(),
      .prelude = sql::known(parse_prelude(size_of(rules), row["prelude"].getText()), "set-up"),
      .clock = read_clock(row),
      .date = row["date"].getString(),
  };
}

}  // namespace

StoredGame SqlTables::with_moves(GameFacts facts) {
  sql::Query& row =
      query("SELECT x, y, drawn, choice FROM moves WHERE game = ? ORDER BY ply", facts.id);
  std::vector<Move> moves;
  while (row.next_row()) {
    Move move{{row[0].getInt(), row[1].getInt()}};
    if (const int digit = row[2].getInt(); digit >= 1 && digit <= 9) move.drawn = Square(digit);
    move.choice = find_choice(row[3].getText());
    moves.push_back(move);
  }
  return {std::move(facts), std::move(moves)};
}

std::vector<StoredGame> SqlTables::read_games(sql::Query& rows) {
  std::vector<StoredGame> games;
  while (rows.next_row()) {
    const StoredGame& game = games.emplace_back(with_moves(read_facts(rows)));
    if (game.moves.size() < game.facts.played) throw sql::Damaged("moves are missing");
  }
  return games;
}

std::optional<GameFacts> SqlTables::find_facts(GameId id) {
  sql::Query& row = query("SELECT * FROM games WHERE id = ?", id);
  return row.next_row() ? std::optional(read_facts(row)) : std::nullopt;
}

std::optional<SavedGame> SqlTables::find_game(GameId id) {
  auto facts = find_facts(id);
  if (!facts) return std::nullopt;
  auto saved = restore(with_moves(std::move(*facts)));
  if (!saved) throw sql::Damaged("a game breaks the rules");
  return saved;
}

std::vector<StoredGame> SqlTables::games_before(GameId before, int limit, Shelf shelf) {
  if (shelf == Shelf::studies) {
    return read_games(
        query("SELECT * FROM games WHERE origin = 'study' AND id < ? ORDER BY id DESC LIMIT ?",
              before, limit));
  }
  return read_games(query(
      "SELECT * FROM games WHERE (? OR origin != 'study') AND id < ? ORDER BY id DESC LIMIT ?",
      shelf == Shelf::both, before, limit));
}

void SqlTables::visit_outlines(const std::optional<Ruleset>& rules, const OutlineVisitor& visit) {
  sql::Query& row = query(R"sql(
    SELECT id, position, result, x_player, o_player, date, saved_at FROM games
    WHERE (?1 IS NULL OR rules = ?1) AND origin != 'study' ORDER BY id DESC)sql",
                          rules ? std::optional(ruleset_name(*rules)) : std::nullopt);
  while (row.next_row()) {
    visit({row[0].getInt64(),
           row[1].getText(),
           0,
           row[2].getText(),
           {row[3].getText(), row[4].getText()},
           row[5].getText(),
           row[6].getInt64()});
  }
}

std::vector<StoredGame> SqlTables::unfinished(const std::optional<std::string>& name, int limit) {
  return read_games(query(R"sql(
    SELECT * FROM games
    WHERE result = 'open' AND origin != 'study'
      AND (?1 IS NULL OR (SELECT id FROM profiles WHERE name = ?1) IN (+x_profile, +o_profile))
    ORDER BY recency DESC, id DESC LIMIT ?2)sql",
                          name, limit));
}

std::vector<GameFacts> SqlTables::against_computers(const std::string& name, const Ruleset& rules,
                                                    int limit) {
  sql::Query& row = query(R"sql(
    WITH own AS (
      SELECT *, o_player AS rival FROM games WHERE x_profile = ?1
      UNION ALL
      SELECT *, x_player FROM games WHERE o_profile = ?1
      UNION ALL
      SELECT *, iif(x_player = 'human', o_player, x_player) FROM games
      WHERE ?4 = '' AND 'human' IN (x_player, o_player))
    SELECT * FROM own
    WHERE rules = ?2 AND result != 'open' AND origin = 'played' AND rival NOT LIKE 'human%'
    ORDER BY saved_at DESC, id DESC LIMIT ?3)sql",
                          profile_id(name), ruleset_name(rules), limit, name);
  std::vector<GameFacts> games;
  while (row.next_row()) games.push_back(read_facts(row));
  return games;
}

std::int64_t SqlTables::reserve_recencies(std::int64_t /*count*/) {
  sql::Query& row = query("SELECT coalesce(max(recency), 0) + 1 FROM games WHERE result = 'open'");
  row.next_row();
  return row[0].getInt64();
}

GameId SqlTables::put_game(const GameFacts& facts, std::span<const Move> moves,
                           std::size_t stored_moves) {
  const char* const insert = R"sql(
    INSERT INTO games (revision, rules, first, seed, x_player, o_player, x_profile, o_profile,
                       origin, series_games, series_played, series_x, series_o, played, assisted,
                       result, ending, points, saved_at, recency, prelude, clock_initial,
                       clock_increment, clock_x, clock_o, date, position, id)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0)))sql";
  const char* const update = R"sql(
    UPDATE games SET (revision, rules, first, seed, x_player, o_player, x_profile, o_profile,
                      origin, series_games, series_played, series_x, series_o, played, assisted,
                      result, ending, points, saved_at, recency, prelude, clock_initial,
                      clock_increment, clock_x, clock_o, date, position)
      = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    WHERE id = ?)sql";
  const auto profile = [&](Mark mark) {
    return facts.has_profile(mark) ? profile_id(facts.players[mark].name) : std::nullopt;
  };
  const auto [control, left] = facts.clock.value_or(ClockState{});
  const auto searched = moves.first(std::min(facts.played, most_searched_moves));
  query(facts.id == 0 ? insert : update, facts.revision, ruleset_name(facts.rules),
        mark_name(facts.first), facts.seed, player_name(facts.players.x),
        player_name(facts.players.o), profile(Mark::x), profile(Mark::o), origin_name(facts.origin),
        facts.series.games, facts.series.played, facts.series.points.one, facts.series.points.two,
        facts.played, facts.assisted, outcome_name(facts.verdict.outcome),
        ending_name(facts.verdict.ending), facts.points, facts.saved_at, facts.recency,
        format_prelude(facts.prelude), control.initial.count(), control.increment.count(),
        left.one.count(), left.two.count(), facts.date,
        format_position(facts.first, searched, facts.prelude), facts.id)
      .run();
  const GameId id = facts.id == 0 ? database_->getLastInsertRowid() : facts.id;

  const std::size_t kept = std::min(stored_moves, moves.size());
  query("DELETE FROM moves WHERE game = ? AND ply >= ?", id, kept).run();
  for (std::size_t ply = kept; ply < moves.size(); ++ply) {
    const auto [cell, drawn, choice] = moves[ply];
    const auto digit = drawn ? std::optional(drawn->digit()) : std::nullopt;
    const auto chosen = choice ? std::optional(choice_name(*choice)) : std::nullopt;
    query("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", id, ply, cell.column, cell.row, digit,
          chosen)
        .run();
  }
  return id;
}

void SqlTables::erase_game(GameId id) { query("DELETE FROM games WHERE id = ?", id).run(); }

std::string SqlTables::tree(GameId id) {
  sql::Query& row = query("SELECT sgf FROM trees WHERE game = ?", id);
  return row.next_row() ? row[0].getString() : "";
}

void SqlTables::set_tree(GameId id, const std::string& text) {
  query("INSERT OR REPLACE INTO trees VALUES (?, ?)", id, text).run();
}

std::set<std::string> SqlTables::online_ids() {
  sql::Query& row = query("SELECT game FROM saved_online");
  std::set<std::string> ids;
  while (row.next_row()) ids.insert(row[0].getString());
  return ids;
}

bool SqlTables::add_online_id(const std::string& id) {
  return query("INSERT OR IGNORE INTO saved_online VALUES (?)", id).run() > 0;
}

}  // namespace noughts
