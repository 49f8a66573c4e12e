// Each folder tests/data/server-N holds a SQLite and a PostgreSQL database as that version wrote
// them, and for each a list of its games: the tokens, X's view, and a move that can follow.
#include <SQLiteCpp/Database.h>

#include "server/api.hpp"
#include "support/running_postgres.hpp"

namespace noughts::test {
namespace {

void expect_whole(const RunningServer& server, const Json& games) {
  Api api(server);
  ASSERT_GE(games.size(), 7);
  for (const Json& game : games) {
    const Json& expected = game.at("view");
    const Seat seat{expected.at("id"), game.at("tokens").at("x")};
    const Json view = Api::json_of(api.get(seat.route(), seat.key()));
    for (const auto& [field, value] : expected.items()) EXPECT_EQ(view.at(field), value) << field;
    if (game.contains("code")) {
      EXPECT_EQ(Api::json_of(api.get("/api/codes/" + game["code"].get<std::string>()))["id"],
                seat.id);
    }
    if (game.contains("move")) {
      const Seat mover{seat.id, game["tokens"].at(view.at("turn").get<std::string>())};
      EXPECT_EQ(api.move(mover, game["move"], view["moves"].size()).status, 200) << view;
    }
  }
  EXPECT_EQ(api.post("/api/games").status, 201);
}

class StoredServer : public testing::TestWithParam<int> {
 protected:
  static std::string stored(const std::string& name) {
    return contents(data_file("server-" + std::to_string(GetParam())) / name);
  }
};

TEST_P(StoredServer, OpensWholeFromSqlite) {
  const TempFolder folder;
  const RunningServer server({"--db", folder.write("server.db", stored("server.db"))});
  expect_whole(server, Json::parse(stored("sqlite.json")));
}

TEST_P(StoredServer, OpensWholeFromPostgres) {
  const RunningPostgres postgres;
  postgres.query(stored("postgres.sql"));
  const RunningServer server({"--db", postgres.url()});
  expect_whole(server, Json::parse(stored("postgres.json")));
}

INSTANTIATE_TEST_SUITE_P(Versions, StoredServer, testing::Values(1));

TEST(StoredServers, IncludeThisVersion) {
  RunningServer server;
  server.stop();
  const int version =
      SQLite::Database(server.home() / "server.db").execAndGet("PRAGMA user_version");
  EXPECT_TRUE(exists(data_file("server-" + std::to_string(version))));
}

TEST(StoredServers, KeepADamagedGameAndServeTheRest) {
  RunningServer server;
  const auto [damaged, sound] = std::array{Api(server).create(), Api(server).create()};
  server.stop();
  const std::string path = server.home() / "server.db";
  SQLite::Database(path, SQLite::OPEN_READWRITE)
      .exec(R"(INSERT INTO entries VALUES (1, 3, '{"is": "unheard of", "at": 1}'))");
  server.start();
  EXPECT_THAT(Api(server).get(damaged.route()), is_refused(503, "cannot read this game"));
  EXPECT_EQ(Api(server).get(sound.route()).status, 200);
  EXPECT_THAT(server.stop().err, testing::HasSubstr("is damaged"));
  EXPECT_EQ(SQLite::Database(path).execAndGet("SELECT count(*) FROM entries").getInt(), 5);
}

}  // namespace
}  // namespace noughts::test
