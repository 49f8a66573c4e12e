#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include "online/service/database.hpp"
#include "platform/file_lock.hpp"
#include "store/sql.hpp"

namespace noughts::service {
namespace {

constexpr std::int64_t application_id = 0x4E475356;  // "NGSV"

/// Step N takes version N to N + 1. A released step never changes: add another, and a fixture.
constexpr std::array migrations{R"sql(
CREATE TABLE rooms (
  key    INTEGER PRIMARY KEY,  -- ascending, so that the games being played lie together
  id     TEXT    NOT NULL UNIQUE,
  due    INTEGER NOT NULL,
  weight INTEGER NOT NULL,     -- 0 once it is over
  code   TEXT,
  seek   TEXT
) STRICT;
CREATE INDEX rooms_by_due ON rooms (due);
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_seek ON rooms (seek) WHERE seek IS NOT NULL;

CREATE TABLE entries (
  room     INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  entry    TEXT    NOT NULL,
  PRIMARY KEY (room, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE service (
  clock       INTEGER NOT NULL,  -- milliseconds for which a server has run
  wall_clock  INTEGER NOT NULL,
  newest_node INTEGER NOT NULL,
  open_weight INTEGER NOT NULL
) STRICT;
INSERT INTO service VALUES (0, 0, 0, 0);

CREATE TRIGGER opened AFTER INSERT ON rooms BEGIN
  UPDATE service SET open_weight = open_weight + new.weight;
END;
CREATE TRIGGER reweighed AFTER UPDATE OF weight ON rooms WHEN new.weight != old.weight BEGIN
  UPDATE service SET open_weight = open_weight + new.weight - old.weight;
END;
CREATE TRIGGER erased AFTER DELETE ON rooms BEGIN
  DELETE FROM entries WHERE room = old.key;
  UPDATE service SET open_weight = open_weight - old.weight;
END;
)sql"};

/// One server answers from memory, so a second must not write behind its back. Other programs may
/// still read, as for a backup.
FileLock lock_for_this_server(const std::filesystem::path& path) {
  const auto taken = FileLock::take_whole(path);
  if (!taken) throw DatabaseAway(taken.error());
  if (const std::optional<FileLock>& lock = *taken) return *lock;
  throw DatabaseAway(
      message("Another server is using {0}. Several servers need PostgreSQL.", path.string()));
}

sql::Database open_upgraded(const std::filesystem::path& path) {
  constexpr int patience_ms = 1000;
  sql::Database database(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, patience_ms);
  const std::int64_t version = sql::number(database, "PRAGMA user_version").value_or(0);
  const bool is_ours = sql::number(database, "PRAGMA application_id") == application_id;
  const bool is_new = version == 0 && !sql::number(database, "SELECT 1 FROM sqlite_schema") &&
                      std::filesystem::file_size(path) != 1;
  if (!is_new && (!is_ours || version < 1)) {
    throw DatabaseAway(
        message("{0} is not a Noughts server's database. It was left as it is.", path.string()));
  }
  if (version > std::ssize(migrations)) {
    throw DatabaseAway(message(
        "{0} is from a newer release of Noughts. It was left as it is: upgrade Noughts to use it.",
        path.string()));
  }
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16384");
  SQLite::Transaction upgrade(database, SQLite::TransactionBehavior::IMMEDIATE);
  for (const char* step : std::span(migrations).subspan(static_cast<std::size_t>(version))) {
    database.exec(step);
  }
  database.exec("PRAGMA application_id = " + std::to_string(application_id));
  database.exec("PRAGMA user_version = " + std::to_string(migrations.size()));
  database.exec("UPDATE service SET newest_node = newest_node + 1");
  upgrade.commit();
  return database;
}

Time wall_clock() {
  return std::chrono::duration_cast<Time>(std::chrono::system_clock::now().time_since_epoch());
}

class SqliteDatabase final : public Database {
 public:
  explicit SqliteDatabase(const std::filesystem::path& path)
      : path_(path), lock_(lock_for_this_server(path)), database_(open_upgraded(path)) {}

  std::vector<Written> commit(std::span<const Write> writes, int most_weight) override {
    return guarded([&] {
      std::vector<Written> outcomes;
      outcomes.reserve(writes.size());
      set_syncing(true);
      begin_.with().run();
      for (const Write& write : writes) outcomes.push_back(store(write, most_weight));
      commit_.with().run();
      return outcomes;
    });
  }

  std::optional<std::vector<std::string>> entries_after(const std::string& id,
                                                        Revision revision) override {
    return guarded([&]() -> std::optional<std::vector<std::string>> {
      const auto key = number_of(find_key_.with(id));
      if (!key) return std::nullopt;
      return texts_of(read_entries_.with(*key, revision));
    });
  }

  std::optional<std::string> find(Key key, const std::string& value) override {
    return guarded([&]() -> std::optional<std::string> {
      auto ids = texts_of((key == Key::code ? find_code_ : find_seek_).with(value));
      if (ids.empty()) return std::nullopt;
      return std::move(ids.front());
    });
  }

  Heartbeat heartbeat() override {
    return guarded([&] {
      // Not worth a sync of its own: the next move's covers it.
      set_syncing(false);
      Heartbeat heartbeat;
      advance_clock_.with(wall_clock().count(), Heartbeat::longest_step.count());
      while (advance_clock_.next_row()) {
        const NodeId self = advance_clock_[1].getInt64();
        heartbeat = {
            Time(advance_clock_[0].getInt64()), {self, self, {self}}, advance_clock_[2].getInt64()};
      }
      heartbeat.due = texts_of(find_due_.with(heartbeat.now.count(), Heartbeat::most_due));
      return heartbeat;
    });
  }

 private:
  template <class Step>
  std::invoke_result_t<Step> guarded(Step step) try {
    return step();
  } catch (const SQLite::Exception& error) {
    sqlite3* handle = database_.getHandle();
    for (auto* open = sqlite3_next_stmt(handle, nullptr); open != nullptr;
         open = sqlite3_next_stmt(handle, open)) {
      sqlite3_reset(open);
    }
    database_.tryExec("ROLLBACK");
    throw DatabaseAway(message("Cannot use {0}: {1}.", path_.string(), error.what()));
  }

  void set_syncing(bool syncs) {
    if (syncs == syncs_) return;
    database_.exec(syncs ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    syncs_ = syncs;
  }

  static std::vector<std::string> texts_of(sql::Query& query) {
    std::vector<std::string> texts;
    while (query.next_row()) texts.push_back(query[0].getString());
    return texts;
  }

  static std::optional<std::int64_t> number_of(sql::Query& query) {
    std::optional<std::int64_t> number;
    while (query.next_row()) number = query[0].getInt64();
    return number;
  }

  Written store(const Write& write, int most_weight) {
    if (write.opens) {
      const Listing& listing = write.opens->listing;
      if (number_of(find_clash_.with(listing.code, listing.seek))) return Written::conflict;
      if (number_of(open_weight_.with()).value_or(0) + listing.weight > most_weight) {
        return Written::full;
      }
    }
    if (!write.id.empty()) {
      const auto key = number_of(find_at_revision_.with(write.id, write.after));
      if (!key) return Written::conflict;
      append(*key, write.after, write.entries);
      if (const auto& listing = write.listing) {
        relist_.with(listing->due.count(), listing->weight, listing->code, listing->seek, *key)
            .run();
      }
      if (write.erases) erase_.with(*key).run();
    }
    if (write.opens) {
      const auto& [id, entries, listing] = *write.opens;
      insert_room_.with(id, listing.due.count(), listing.weight, listing.code, listing.seek).run();
      append(database_.getLastInsertRowid(), 0, entries);
    }
    return Written::stored;
  }

  void append(std::int64_t key, Revision after, const std::vector<std::string>& entries) {
    for (const std::string& entry : entries) insert_entry_.with(key, ++after, entry).run();
  }

  std::filesystem::path path_;
  /// Closed after the database, since closing a file drops SQLite's locks on it.
  FileLock lock_;
  sql::Database database_;
  bool syncs_ = true;

  sql::Query begin_{database_, "BEGIN IMMEDIATE"};
  sql::Query commit_{database_, "COMMIT"};
  sql::Query find_key_{database_, "SELECT key FROM rooms WHERE id = ?"};
  sql::Query find_at_revision_{database_, R"sql(
    SELECT key FROM rooms
    WHERE id = ? AND (SELECT max(revision) FROM entries WHERE room = key) = ?)sql"};
  sql::Query find_code_{database_, "SELECT id FROM rooms WHERE code = ?"};
  sql::Query find_seek_{database_, "SELECT id FROM rooms WHERE seek = ?"};
  sql::Query find_clash_{
      database_, "SELECT 1 FROM rooms WHERE code = ? UNION ALL SELECT 1 FROM rooms WHERE seek = ?"};
  sql::Query find_due_{database_, "SELECT id FROM rooms WHERE due <= ? ORDER BY due LIMIT ?"};
  sql::Query open_weight_{database_, "SELECT open_weight FROM service"};
  sql::Query read_entries_{
      database_, "SELECT entry FROM entries WHERE room = ? AND revision > ? ORDER BY revision"};
  sql::Query insert_room_{database_,
                          "INSERT INTO rooms (id, due, weight, code, seek) VALUES (?, ?, ?, ?, ?)"};
  sql::Query insert_entry_{database_, "INSERT INTO entries VALUES (?, ?, ?)"};
  sql::Query relist_{database_,
                     "UPDATE rooms SET due = ?, weight = ?, code = ?, seek = ? WHERE key = ?"};
  sql::Query erase_{database_, "DELETE FROM rooms WHERE key = ?"};
  sql::Query advance_clock_{database_, R"sql(
    UPDATE service SET clock = clock + max(0, min(?1 - wall_clock, ?2)), wall_clock = ?1
    RETURNING clock, newest_node, open_weight)sql"};
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::filesystem::path& path) try {
  // A relative path could be mistaken for a URI.
  return std::make_unique<SqliteDatabase>(std::filesystem::absolute(path));
} catch (const SQLite::Exception& error) {
  throw DatabaseAway(message("Cannot use {0}: {1}.", path.string(), error.what()));
}

}  // namespace noughts::service
