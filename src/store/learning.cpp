#include "store/score_rows.hpp"
#include "store/store.hpp"

namespace noughts {

Result<std::set<std::string>> Store::solved_exercises(const std::string& name) {
  return read([&](sql::Database& database) -> Result<std::set<std::string>> {
    sql::Query row(database,
                   "SELECT exercise FROM solved JOIN profiles ON id = profile WHERE name = ?");
    std::set<std::string> ids;
    for (row.with(name); row.next_row();) ids.insert(row[0].getString());
    return ids;
  });
}

Result<> Store::note_solved(const std::string& name, const std::string& exercise) {
  return write([&](sql::Database& database) -> Result<> {
    sql::run(database, "INSERT OR IGNORE INTO solved VALUES (?, ?)", profile_id(database, name),
             exercise);
    return {};
  });
}

Result<std::vector<PastResult>> Store::latest_results(const std::string& name, const Ruleset& rules,
                                                      std::size_t limit) {
  return read([&](sql::Database& database) -> Result<std::vector<PastResult>> {
    sql::Query row(database, R"sql(
      WITH own AS (
        SELECT games.*, 'x' AS mark, o_player AS rival
        FROM profiles JOIN games ON x_profile = profiles.id WHERE name = ?1
        UNION ALL
        SELECT games.*, 'o', x_player
        FROM profiles JOIN games ON o_profile = profiles.id WHERE name = ?1)
      SELECT rival, CASE result WHEN mark THEN 1 WHEN 'draw' THEN 0 ELSE -1 END, assisted
      FROM own
      WHERE rules = ?2 AND result != 'open' AND origin = 'played' AND rival NOT LIKE 'human%'
      ORDER BY saved_at DESC, id DESC LIMIT ?3)sql");
    std::vector<PastResult> results;
    for (row.with(name, ruleset_name(rules), limit); row.next_row();) {
      results.push_back({sql::known(find_bot(row[0].getText()), "player"), row[1].getInt(),
                         row[2].getInt() != 0});
    }
    return results;
  });
}

}  // namespace noughts
