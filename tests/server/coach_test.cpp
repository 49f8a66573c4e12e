#include "server/api.hpp"

namespace noughts::test {
namespace {

class ServersCoach : public WithServer {
 protected:
  std::array<Seat, 2> play(std::string_view cells, const std::string& request = "{}") {
    const std::array seats = api.begin_game(request);
    std::size_t ply = 0;
    for (const std::string& name : split(cells, ' ')) {
      Api::json_of(api.move(seats.at(ply % 2), name, ply));
      ++ply;
    }
    return seats;
  }

  Json review(const Seat& seat, const char* route = "/review") {
    eventually([&] { return api.get(seat.route(route)).status != 202; });
    return Api::json_of(api.get(seat.route(route)));
  }
};

TEST_F(ServersCoach, HelpsNobodyWhileTheGameRuns) {
  const auto [x, o] = play("b2 b3");
  EXPECT_THAT(api.get(x.route("/review"), x.key()), is_refused(409, "no help until it is over"));
  EXPECT_THAT(api.post(x.route("/again"), R"({"ply": 1})"), is_refused(409, "no help"));
  EXPECT_THAT(api.get(Seat{std::string(22, 'A'), ""}.route("/review")), is_refused(404, ""));
}

TEST_F(ServersCoach, ShowsProgressAndThenTheReviewInTheVisitorsLanguage) {
  const auto [x, o] = play("b2 b3 a3 a2 c1");
  const Reply first = api.get(x.route("/review"));
  EXPECT_EQ(first.status, 202);
  EXPECT_EQ(Api::json_of(first), (Json{{"done", 0}, {"of", 5}}));
  const Json move = review(x)["moves"][1];
  EXPECT_EQ(move["verdict"], "blunder");
  EXPECT_EQ(move["headline"], "Move 2, O on 2 (b3): blunder (proved).");
  const Json polish = review(x, "/review?lang=pl");
  EXPECT_EQ(polish["moves"][1]["verdict"], "blunder");
  EXPECT_EQ(polish["summary"][1], "O: 1 błąd.");
}

TEST_F(ServersCoach, SetsAMoveUpAgainWithItsDrawnBoardsAndKeepsItOverARestart) {
  const auto [x, o] = play("i2 i4 i3 i7 i1", R"({"game": "nine-in-one"})");
  const Json waiting = Api::json_of(api.get(o.route(), o.key()));
  api.move(o, waiting["sends"].begin().key(), 5);
  api.act(o, "resign");
  EXPECT_THAT(api.post(x.route("/again"), R"({"ply": 6})"), is_refused(400, "no move 7"));
  EXPECT_THAT(api.post(x.route("/again")), is_refused(400, "ply"));

  const Json ticket = Api::json_of(api.post(x.route("/again"), R"({"ply": 5, "name": "Ola"})"));
  EXPECT_EQ(ticket["mark"], "o");
  server.kill();
  server.start();
  const Json view = Api(server).view({ticket["id"], ticket["token"]});
  EXPECT_EQ(view["moves"], waiting["moves"]);
  EXPECT_EQ(view["drawn"], waiting["drawn"]);
  EXPECT_EQ(view["players"], (Json{{"x", "expert"}, {"o", "Ola"}}));
  EXPECT_EQ(view["turn"], "o");
}

}  // namespace
}  // namespace noughts::test
