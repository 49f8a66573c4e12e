#include "store/saved_games.hpp"

#include "platform/environment.hpp"
#include "store/game_rows.hpp"
#include "store/score_rows.hpp"

namespace noughts {
namespace {

/// Credits the profiles that the row names now: they may have been renamed or deleted in mid-game.
void record_result(sql::Database& database, GameId id, const SavedGame& saved) {
  const PerMark<std::optional<std::int64_t>> profiles{
      sql::number(database, "SELECT x_profile FROM games WHERE id = ?", id),
      sql::number(database, "SELECT o_profile FROM games WHERE id = ?", id)};
  const auto won_by = winner(saved.game.verdict().outcome);
  for (const Mark mark : both_marks) {
    if (!profiles[mark]) continue;
    const auto bot = saved.game.setup().computer(other(mark));
    const int score = (won_by == mark ? 1 : 0) - (won_by == other(mark) ? 1 : 0);
    sql::run(database, "INSERT INTO results VALUES (?, ?, ?, ?)", profiles[mark],
             bot ? std::optional(bot_name(*bot)) : std::nullopt, profiles[other(mark)], score);
    if (saved.points() == 0) continue;
    sql::run(database, "UPDATE profiles SET points = min(points + ?, ?) WHERE id = ?",
             saved.points(), most_points, profiles[mark]);
    mark_score_copy_stale(database);
  }
}

void erase(sql::Database& database, GameId id) {
  sql::run(database, "DELETE FROM games WHERE id = ?", id);
}

/// What a save will have made true once it commits.
struct Placement {
  Origin origin;
  Slot slot;
  Slot sequel_slot{};
};

Placement write_game(sql::Database& database, const SavedGame& saved, std::size_t stored_moves,
                     const SavedGame* sequel) {
  Placement placed{saved.origin, saved.slot};
  const auto revision =
      sql::number(database, "SELECT revision FROM games WHERE id = ?", saved.slot.id);
  if (saved.slot.id != 0 && revision != saved.slot.revision) placed = {Origin::copy, {}};

  GameWriter writer(database);
  if (placed.slot.id == 0) {
    placed.slot = writer.insert(saved, placed.origin);
    stored_moves = 0;
  }
  const bool counts = saved.has_result() && placed.origin == Origin::played;
  placed.slot = writer.update(placed.slot, saved, stored_moves, counts ? saved.points() : 0);
  if (counts) record_result(database, placed.slot.id, saved);
  if (saved.game.verdict().ending == Ending::abandonment) erase(database, placed.slot.id);
  if (sequel != nullptr) {
    const Slot empty = writer.insert_sequel(*sequel, placed.origin, placed.slot);
    placed.sequel_slot = writer.update(empty, *sequel, 0, 0);
  }
  return placed;
}

Result<SavedGame> read_game(const sql::Database& database, GameId id) {
  sql::Query row(database, "SELECT * FROM games WHERE id = ?");
  if (!row.with(id).next_row()) return failure("There is no saved game {0}.", id);
  return GameReader(database).restored(row);
}

template <class... Values>
Result<std::vector<ListedGame>> list_where(Store& store, const char* rest_of_query,
                                           const Values&... values) {
  return store.read([&](sql::Database& database) -> Result<std::vector<ListedGame>> {
    sql::Query row(database, std::string("SELECT * FROM games WHERE ") + rest_of_query);
    GameReader reader(database);
    std::vector<ListedGame> games;
    for (row.with(values...); row.next_row();) games.push_back(reader.listed(row));
    return games;
  });
}

}  // namespace

Result<> Store::save_game(SavedGame& saved, std::size_t stored_moves, SavedGame* sequel) {
  const auto placed = write([&](sql::Database& database) -> Result<Placement> {
    return write_game(database, saved, stored_moves, sequel);
  });
  if (!placed) return failure(placed.error());
  saved.origin = placed->origin;
  saved.slot = placed->slot;
  if (sequel != nullptr) {
    sequel->origin = placed->origin;
    sequel->slot = placed->sequel_slot;
  }
  return {};
}

Result<SavedGame> load_game(Store& store, GameId id) {
  return store.read([&](sql::Database& database) { return read_game(database, id); });
}

Result<std::vector<ListedGame>> list_games(Store& store, int limit, GameId before) {
  return list_where(store, "id < ? ORDER BY id DESC LIMIT ?", before, limit);
}

Result<std::vector<ListedGame>> list_unfinished(Store& store, int limit,
                                                const std::optional<std::string>& name) {
  return list_where(store, R"sql(
    result = 'open'
    AND (?1 IS NULL OR (SELECT id FROM profiles WHERE name = ?1) IN (+x_profile, +o_profile))
    ORDER BY recency DESC, id DESC LIMIT ?2)sql",
                    name, limit);
}

Result<> delete_game(Store& store, GameId id) {
  return store.write([&](sql::Database& database) -> Result<> {
    auto saved = read_game(database, id);
    if (!saved) return failure(saved.error());
    const command::Abandon abandon{saved->game.acting_person()};
    if (saved->is_at_stake()) {
      saved->game.apply(abandon, [](const Event& /*event*/) {});
      record_result(database, id, *saved);
    }
    erase(database, id);
    return {};
  });
}

Result<std::vector<GameId>> import_games(Store& store, std::span<const Record> records) {
  return store.write([&](sql::Database& database) -> Result<std::vector<GameId>> {
    GameWriter writer(database);
    Random seeds(fresh_seed());
    std::vector<GameId> ids;
    for (const Record& record : records) {
      const auto& [x, o] = record.players;
      auto game =
          Game::restore({record.rules, {x.computer, o.computer}, record.first, {}, seeds.next()},
                        {record.moves, record.moves.size(), false, record.verdict});
      if (!game) return failure("Game {0} breaks the rules.", ids.size() + 1);
      const SavedGame saved{std::move(*game), {x.name, o.name}, {}, Origin::imported};
      ids.push_back(writer.update(writer.insert(saved, saved.origin), saved, 0, 0).id);
    }
    return ids;
  });
}

}  // namespace noughts
