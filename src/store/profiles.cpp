#include "store/profiles.hpp"

#include "store/score_rows.hpp"

namespace noughts {
namespace {

Result<std::int64_t> existing_id(const sql::Database& database, const std::string& name) {
  const auto id = sql::number(database, "SELECT id FROM profiles WHERE name = ?", name);
  if (!id) return failure("There is no player called {0}.", name);
  return *id;
}

std::vector<Tally> read_tallies(const sql::Database& database, std::int64_t id) {
  sql::Query query(database, R"sql(
    SELECT computer, name, sum(score = 1), sum(score = 0), sum(score = -1)
    FROM results LEFT JOIN profiles ON profiles.id = rival
    WHERE profile = ? GROUP BY computer, rival)sql");
  std::vector<Tally> tallies;
  for (query.with(id); query.next_row();) {
    Player opponent{.name = query[1].getString()};
    if (!query[0].isNull()) opponent.computer = sql::known(find_bot(query[0].getText()), "player");
    tallies.push_back({opponent, query[2].getInt(), query[3].getInt(), query[4].getInt()});
  }
  std::ranges::sort(tallies, {}, [](const Tally& tally) {
    return std::tuple(!tally.opponent.computer, tally.opponent.computer, tally.opponent.name);
  });
  return tallies;
}

void relabel_games(sql::Database& database, std::int64_t id, const Player& player) {
  sql::run(database, "UPDATE games SET x_player = ? WHERE x_profile = ?", player_name(player), id);
  sql::run(database, "UPDATE games SET o_player = ? WHERE o_profile = ?", player_name(player), id);
}

}  // namespace

Result<std::vector<Score>> ranking(Store& store, std::int64_t limit, std::int64_t offset) {
  return store.read([&](sql::Database& database) -> Result<std::vector<Score>> {
    return read_ranking(database, limit, offset);
  });
}

Result<> enrol(Store& store, const std::string& name) {
  // A known name needs no write, and so no writable disk.
  if (store.read([&](sql::Database& database) { return existing_id(database, name); })) return {};
  return store.write([&](sql::Database& database) -> Result<> {
    profile_id(database, name);
    return {};
  });
}

Result<> Store::prepare(const PerSeat<std::string>& names) {
  // Reading is enough to learn of a damaged database before the first move.
  Result<> ready = ranking(*this, 0).map([](const auto& /*scores*/) {});
  for (const Seat seat : both_seats) {
    if (ready && !names[seat].empty()) ready = enrol(*this, names[seat]);
  }
  return ready;
}

Result<Profile> find_profile(Store& store, const std::string& name) {
  return store.read([&](sql::Database& database) {
    return existing_id(database, name).map([&](std::int64_t id) {
      const auto points = sql::number(database, "SELECT points FROM profiles WHERE id = ?", id);
      return Profile{{name, static_cast<int>(points.value_or(0))}, read_tallies(database, id)};
    });
  });
}

Result<> rename_profile(Store& store, const std::string& name, const std::string& new_name) {
  return store.write([&](sql::Database& database) -> Result<> {
    const auto id = existing_id(database, name);
    if (!id) return failure(id.error());
    if (new_name == name) return {};
    if (existing_id(database, new_name)) return failure("The name {0} is taken.", new_name);
    sql::run(database, "UPDATE profiles SET name = ? WHERE id = ?", new_name, *id);
    relabel_games(database, *id, {.name = new_name});
    mark_score_copy_stale(database);
    return {};
  });
}

Result<> delete_profile(Store& store, const std::string& name) {
  return store.write([&](sql::Database& database) {
    return existing_id(database, name).map([&](std::int64_t id) {
      relabel_games(database, id, {});
      sql::run(database, "DELETE FROM profiles WHERE id = ?", id);
      mark_score_copy_stale(database);
    });
  });
}

Result<int> import_scores(Store& store, std::span<const Score> scores) {
  return store.write(
      [&](sql::Database& database) -> Result<int> { return raise_scores(database, scores); });
}

}  // namespace noughts
