#include <barrier>

#include "server/crowd.hpp"
#include "support/running_postgres.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// Both requests leave at the same moment.
std::array<Reply, 2> race(const std::function<Reply()>& first,
                          const std::function<Reply()>& second) {
  std::array<Reply, 2> replies;
  std::barrier start(2);
  std::jthread rival([&] {
    start.arrive_and_wait();
    replies[1] = second();
  });
  start.arrive_and_wait();
  replies[0] = first();
  rival.join();
  return replies;
}

void expect_one_winner_of_each_race(const RunningServer& first, const RunningServer& second) {
  Api one(first);
  Api two(second);
  for (int round = 0; round < 25; ++round) {
    const Seat host = one.create();
    // So that both have the game in memory, and neither waits for the other's news.
    one.view(host);
    two.view(host);
    const auto joins = race([&] { return one.post(host.route("/join"), R"({"name": "0"})"); },
                            [&] { return two.post(host.route("/join"), R"({"name": "1"})"); });
    ASSERT_THAT((std::array{joins[0].status, joins[1].status}), UnorderedElementsAre(200, 409));
    const auto moves =
        race([&] { return one.move(host, "a1", 0); }, [&] { return two.move(host, "c3", 0); });
    ASSERT_THAT((std::array{moves[0].status, moves[1].status}), UnorderedElementsAre(200, 409));
    for (Api* api : {&one, &two}) {
      const Json view = api->view(host);
      EXPECT_EQ(view["players"]["o"], joins[0].status == 200 ? "0" : "1");
      EXPECT_EQ(view["moves"], Json{moves[0].status == 200 ? "a1" : "c3"});
    }
  }
}

using OneServer = WithServer;

TEST_F(OneServer, LetsOneOfTwoRacersWin) { expect_one_winner_of_each_race(server, server); }

TEST_F(OneServer, KeepsEveryAcknowledgedMoveWhenKilledUnderLoad) {
  Crowd crowd({&server});
  for (int round = 0; round < 5; ++round) {
    crowd.await_moves(10);
    server.kill();
    server.start();
  }
  crowd.await_moves(10);
  server.kill();
  crowd.stop();
  server.start();
  crowd.expect_every_move_on(server);
}

TEST_F(OneServer, StopsCleanlyUnderLoad) {
  Follower ann(loop, server, api.create());
  ann.until("type", "state");
  std::jthread reader([&] {
    while (ann.receive()) {
    }
  });
  Crowd crowd({&server});
  crowd.await_moves(10);
  const Finished finished = server.stop();
  crowd.stop();
  reader.join();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.err, "");
  constexpr int going_away = 1001;
  EXPECT_EQ(ann.close_code(), going_away);
  EXPECT_FALSE(exists(server.home().path() / "server.db-wal"));
  server.start();
  crowd.expect_every_move_on(server);
}

struct TwoServers : testing::Test {
  RunningPostgres postgres;
  RunningServer first{{"--db", postgres.url()}};
  RunningServer second{{"--db", postgres.url()}};
  Api one{first};
  Api two{second};
  Loop loop;
};

TEST_F(TwoServers, LetOneOfTwoRacersWin) { expect_one_winner_of_each_race(first, second); }

TEST_F(TwoServers, ShareCodesSeeksAndNews) {
  const Json ticket = Api::json_of(one.post("/api/games"));
  const std::string code = ticket["invitation"]["code"];
  EXPECT_EQ(Api::json_of(two.get("/api/codes/" + code))["id"], ticket["id"]);

  const Seat seeker = one.create(R"({"opponent": "anyone"})");
  Follower ann(loop, first, seeker);
  const bool ann_begins = [&] {
    const Json state = ann.until("seeking", true);
    return state["you"] == state["turn"];
  }();
  const Seat matched = two.create(R"({"opponent": "anyone"})");
  ASSERT_EQ(matched.id, seeker.id);
  Follower ola(loop, second, matched);
  ann.until("seeking", false);
  (ann_begins ? ann : ola).move("b2", 0);
  (ann_begins ? ola : ann).until("moves", {"b2"});

  two.act(seeker, "resign");
  one.act(matched, "rematch");
  two.act(seeker, "accept");
  const Json next = one.view(seeker).at("next");
  ann.until("next", next);
  EXPECT_EQ(two.act({next, matched.token}, "resign").status, 200);
}

TEST_F(TwoServers, KeepEveryAcknowledgedMoveWhenKilledUnderLoad) {
  Crowd crowd({&first, &second});
  for (RunningServer* victim : {&first, &second, &first}) {
    crowd.await_moves(10);
    victim->kill();
    crowd.await_moves(5);
    victim->start();
  }
  crowd.await_moves(10);
  first.kill();
  second.kill();
  crowd.stop();
  second.start();
  crowd.expect_every_move_on(second);
}

TEST_F(TwoServers, NoticeWhoWasLostWithTheOther) {
  const auto [x, o] = one.begin_game();
  Follower ann(loop, first, x);
  const Follower ola(loop, second, o);
  ann.until("away", nullptr);
  second.kill();
  ann.until("away", {"o"});
  EXPECT_EQ(one.metric("noughts_servers"), 1);
}

TEST_F(TwoServers, RefuseMovesWhileTheDatabaseIsAwayAndThenRecover) {
  const auto [x, o] = one.begin_game();
  Follower ola(loop, second, o);
  ola.until("type", "state");
  Crowd crowd({&first, &second});
  crowd.await_moves(10);

  postgres.crash();
  crowd.await_failure();
  EXPECT_THAT(one.move(x, "b2", 0), is_refused(503, "database"));
  eventually([&] { return two.get("/healthz").status == 503; });
  EXPECT_EQ(two.get("/").status, 200);

  postgres.start();
  eventually([&] { return one.move(x, "b2", 0).status == 200; });
  ola.until("moves", {"b2"});
  crowd.await_moves(10);
  crowd.stop();
  crowd.expect_every_move_on(first);
  EXPECT_THAT(first.stop().err, HasSubstr("The database is back."));
}

}  // namespace
}  // namespace noughts::test
