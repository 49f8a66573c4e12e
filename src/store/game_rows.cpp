#include "store/game_rows.hpp"

#include "records/names.hpp"
#include "store/score_rows.hpp"

namespace noughts {
namespace {

/// Stored names, in the order of their enumerators.
constexpr std::array<std::string_view, 5> origin_names{"played", "imported", "copy", "online",
                                                       "practice"};

Origin read_origin(std::string_view name) {
  const auto found = std::ranges::find(origin_names, name);
  if (found == origin_names.end()) throw sql::Damaged("unknown kind of game");
  return static_cast<Origin>(found - origin_names.begin());
}

/// All of a row but its moves.
ListedGame read_facts(const sql::Query& row) {
  return {
      .id = row["id"].getInt64(),
      .record = {.rules = sql::known(parse_ruleset(row["rules"].getText()), "game"),
                 .first = sql::known(find_mark(row["first"].getText()), "mark"),
                 .verdict = {sql::known(find_outcome(row["result"].getText()), "result"),
                             sql::known(find_ending(row["ending"].getText()), "ending")},
                 .players = {sql::known(parse_player(row["x_player"].getText()), "player"),
                             sql::known(parse_player(row["o_player"].getText()), "player")}},
      .series = {row["series_games"].getInt(),
                 row["series_played"].getInt(),
                 {row["series_x"].getInt(), row["series_o"].getInt()}},
      .assisted = row["assisted"].getInt() != 0,
      .points = row["points"].getInt(),
      .origin = read_origin(row["origin"].getText()),
      .saved_at = row["saved_at"].getInt64(),
  };
}

std::size_t moves_played(const sql::Query& row) {
  return static_cast<std::size_t>(row["played"].getInt64());
}

}  // namespace

GameWriter::GameWriter(sql::Database& database)
    : database_(&database),
      insert_game_(database, R"sql(
        INSERT INTO games (revision, rules, first, seed, x_player, o_player, x_profile, o_profile,
                           origin, series_games, series_played, series_x, series_o)
        VALUES (0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))sql"),
      update_game_(database, R"sql(
        UPDATE games
        SET revision = ?, played = ?, assisted = ?, result = ?, ending = ?, points = ?,
            saved_at = unixepoch(),
            recency = ? * (SELECT coalesce(max(recency), 0) + 1 FROM games WHERE result = 'open')
        WHERE id = ?)sql"),
      drop_moves_(database, "DELETE FROM moves WHERE game = ? AND ply >= ?"),
      insert_move_(database, "INSERT INTO moves VALUES (?, ?, ?, ?, ?)") {}

Slot GameWriter::insert(const SavedGame& saved, Origin origin) {
  PerMark<std::optional<std::int64_t>> profiles;
  for (const Mark mark : both_marks) {
    if (SavedGame::has_strangers(origin) || saved.player(mark).name.empty()) continue;
    profiles[mark] = profile_id(*database_, saved.player(mark).name);
  }
  return insert_row(saved, origin, profiles, saved.seating());
}

Slot GameWriter::insert_sequel(const SavedGame& saved, Origin origin, Slot before) {
  const Slot slot = insert_row(saved, origin, {}, before.seating);
  sql::run(*database_, R"sql(
    UPDATE games SET (x_player, o_player, x_profile, o_profile) =
      (SELECT x_player, o_player, x_profile, o_profile FROM games WHERE id = ?)
    WHERE id = ?)sql",
           before.id, slot.id);
  return slot;
}

Slot GameWriter::insert_row(const SavedGame& saved, Origin origin,
                            PerMark<std::optional<std::int64_t>> profiles, Seating seating) {
  const GameSetup& setup = saved.game.setup();
  const Series series = saved.series.reseated(seating);
  insert_game_
      .with(ruleset_name(setup.rules), mark_name(setup.first), setup.seed,
            player_name(saved.player(Mark::x)), player_name(saved.player(Mark::o)), profiles.x,
            profiles.o, origin_names[static_cast<std::size_t>(origin)], series.games, series.played,
            series.points.one, series.points.two)
      .run();
  return {.id = database_->getLastInsertRowid(), .seating = seating};
}

Slot GameWriter::update(Slot slot, const SavedGame& saved, std::size_t stored_moves, int points) {
  const Progress& progress = saved.game.progress();
  // Neither an import nor practice may push aside the game that someone was playing.
  const bool is_being_played =
      saved.origin != Origin::practice && (saved.origin != Origin::imported || slot.revision > 0);
  ++slot.revision;
  if (std::exchange(slot.seating, saved.seating()) != saved.seating()) {
    sql::run(*database_, R"sql(
      UPDATE games SET (x_player, o_player, x_profile, o_profile, series_x, series_o) =
                       (o_player, x_player, o_profile, x_profile, series_o, series_x)
      WHERE id = ?)sql",
             slot.id);
  }
  update_game_
      .with(slot.revision, progress.played, progress.assisted,
            outcome_name(progress.verdict.outcome), ending_name(progress.verdict.ending), points,
            is_being_played, slot.id)
      .run();
  const std::size_t kept = std::min(stored_moves, progress.moves.size());
  drop_moves_.with(slot.id, kept).run();
  for (std::size_t ply = kept; ply < progress.moves.size(); ++ply) {
    const auto [cell, drawn] = progress.moves[ply];
    const auto digit = drawn ? std::optional(drawn->digit()) : std::nullopt;
    insert_move_.with(slot.id, ply, cell.column, cell.row, digit).run();
  }
  return slot;
}

GameReader::GameReader(const sql::Database& database)
    : moves_(database, "SELECT x, y, drawn FROM moves WHERE game = ? ORDER BY ply") {}

ListedGame GameReader::listed(const sql::Query& row) {
  ListedGame game = read_facts(row);
  game.record.moves = read_moves(game.id);
  if (game.record.moves.size() < moves_played(row)) throw sql::Damaged("moves are missing");
  game.record.moves.resize(moves_played(row));
  return game;
}

SavedGame GameReader::restored(const sql::Query& row) {
  const ListedGame facts = read_facts(row);
  const auto& players = facts.record.players;
  const GameSetup setup{facts.record.rules,
                        {players.x.computer, players.o.computer},
                        facts.record.first,
                        {},
                        static_cast<std::uint64_t>(row["seed"].getInt64())};
  auto game = Game::restore(
      setup, {read_moves(facts.id), moves_played(row), facts.assisted, facts.record.verdict});
  if (!game) throw sql::Damaged("a game breaks the rules");
  return {std::move(*game),
          {players.x.name, players.o.name},
          facts.series,
          facts.origin,
          {facts.id, row["revision"].getInt64()}};
}

std::vector<Move> GameReader::read_moves(GameId id) {
  std::vector<Move> moves;
  for (moves_.with(id); moves_.next_row();) {
    Move move{{moves_[0].getInt(), moves_[1].getInt()}};
    if (const int digit = moves_[2].getInt(); digit >= 1 && digit <= 9) move.drawn = Square(digit);
    moves.push_back(move);
  }
  return moves;
}

}  // namespace noughts
