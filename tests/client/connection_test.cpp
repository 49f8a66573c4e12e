#include <csignal>
#include <cstdlib>
#include <future>

#include "client/fake_server.hpp"
#include "client/with_players.hpp"

namespace noughts::test {
namespace {

using Mishap = FaultyLine::Mishap;
using Reconnecting = WithPlayers;

TEST_F(Reconnecting, ALostRequestOrALostAnswerEndsInExactlyOneMove) {
  FaultyLine line(server.port());
  DistantPlayer host(creation_on(line.url()));
  DistantPlayer guest(server.url() + ' ' + host.session().invitation().value().code, "Ola");
  guest.wait_for(Stage::playing);
  for (const auto& [mishap, hosts, guests] : {std::tuple{Mishap::loses_request, "a1", "b1"},
                                              std::tuple{Mishap::loses_answer, "a2", "b2"}}) {
    host.wait_until([&] { return host.session().takes_moves(); });
    line.prepare(mishap);
    host.play(hosts);
    EXPECT_THAT(host.hear("Connected again."), HasSubstr("Trying again..."));
    guest.play(guests);
  }
  host.play("a3");
  EXPECT_EQ(moves_of(host), "a1 b1 a2 b2 a3");
  EXPECT_THAT(host.hear("The game goes to Ann (X)!"), Not(HasSubstr("turn")));
}

TEST_F(Reconnecting, AMoveThatWasTakenBackMeanwhileIsNotPlayedAgain) {
  begin();
  play_out("b2 a1");
  ola().act(Action::takeback);
  ann().hear("asks to take back 1 move.");
  // At another window, Ann agrees and Ola plays elsewhere. The first window has heard none of it.
  DistantPlayer other_window(client::Return{ann().store().list_seats(1).value().at(0)});
  other_window.act(Action::accept);
  ola().play("c1");
  ann().play("c3");
  ann().hear("The game has moved on meanwhile.");
  EXPECT_EQ(moves_of(ann()), "b2 c1");
}

TEST_F(Reconnecting, AKilledServerGetsTheMoveThatItNeverRead) {
  begin();
  play_out("b2 a1");
  ASSERT_EQ(::kill(server.process_id(), SIGSTOP), 0);
  ASSERT_TRUE(ann().session().place(cell("b1")));
  server.kill();
  ann().hear("Trying again...");
  EXPECT_EQ(status_of(ann()), "Reconnecting...");

  server.start();
  ann().hear("Connected again.");
  ola().play("a2");
  ann().play("b3");
  ola().wait_for(Stage::over);
  EXPECT_EQ(moves_of(ola()), "b2 a1 b1 a2 b3");
}

TEST_F(Reconnecting, AResignationWaitsForAStoppedServer) {
  begin();
  EXPECT_EQ(server.stop().status, 0);
  ann().hear("Trying again...");
  ASSERT_TRUE(ann().session().act(Action::resign));
  server.start();
  ann().hear("Ann (X) resigns");
}

TEST_F(Reconnecting, OnlyTheServersOwnWordCostsASeat) {
  begin();
  KeptSeat seat = ann().store().list_seats(1).value().at(0);
  const FakeServer proxy("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
  for (const auto& [url, seats_left] : {std::pair{proxy.url(), 1U}, std::pair{server.url(), 0U}}) {
    seat.server = url;
    seat.token.assign(seat.token.size(), 'A');
    DistantPlayer stranger(client::Return{seat});
    EXPECT_TRUE(stranger.session().has_failed());
    EXPECT_EQ(stranger.store().list_seats(9)->size(), seats_left) << status_of(stranger);
  }
}

TEST(Arriving, AtSomethingElseNamesTheCause) {
  const auto answer = [](const std::string& head, const std::string& body = "") {
    return "HTTP/1.1 " + head + "\r\nConnection: close\r\n\r\n" + body;
  };
  for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {answer("200 OK", "<html>"), "does not answer as a Noughts server does."},
           {answer("404 Not Found"), "does not answer as a Noughts server does."},
           {answer("502 Bad Gateway"), "is not available just now (HTTP status 502)."},
           {answer("301 Moved\r\nLocation: https://127.0.0.1:1/api/games"),
            "has moved to https://127.0.0.1:1."},
           {answer("503 Busy", R"({"error": "Full\u001b[2J"})"), "Full"},
           {answer("200 OK\r\nContent-Length: 99999999"), "more than the limit of 16 MB."},
           {"SSH-2.0\r\n\r\n", "failed"},
           {"", "closed the connection."}}) {
    const FakeServer other(bytes);
    DistantPlayer visitor(creation_on(other.url()));
    EXPECT_TRUE(visitor.session().has_failed());
    EXPECT_THAT(status_of(visitor), AllOf(HasSubstr(cause), Not(HasSubstr("\033"))));
  }
}

TEST(Arriving, ByHttpsAtAPlainServerSuggestsHttp) {
  const FakeServer plain("HTTP/1.1 400 Bad Request\r\n\r\n");
  DistantPlayer visitor(creation_on("https" + plain.url().substr(4)));
  EXPECT_THAT(status_of(visitor), HasSubstr("Does its address begin with http://?"));
}

TEST(HomeServer, IsSharedByTwoProgramsAndKeepsItsPort) {
  const TempFolder folder;
  const Folders folders = folders_in(folder);
  std::optional<client::HomeServer> first(folders);
  client::HomeServer second(folders);
  const client::Server address = first->start().value();
  EXPECT_EQ(second.start(), address);
  EXPECT_FALSE(second.is_running());

  DistantPlayer host(creation_on(address.url()));
  first.reset();
  host.hear("Trying again...");
  EXPECT_EQ(second.start(), address);
  EXPECT_TRUE(second.is_running());
  host.hear("Connected again.");
}

TEST(HomeServer, ThatIsBeingBuiltIsWaitedFor) {
  const TempFolder folder;
  Folders folders = folders_in(folder);
  const auto built = client::HomeServer(folders).program();
  folders.programs = folder.path();
  folder.write("building", "");
  setenv("NOUGHTS_SERVER_BUILDING", "building", 1);
  client::HomeServer home(folders);
  EXPECT_TRUE(home.check_installed());
  EXPECT_TRUE(home.delay());
  const std::stop_source impatient;
  impatient.request_stop();
  EXPECT_THAT(error_of(home.start(impatient.get_token())), HasSubstr("too long"));

  auto started = std::async(std::launch::async, [&] { return home.start(); });
  std::filesystem::create_symlink(built, home.program());
  std::filesystem::remove(folder.path() / "building");
  EXPECT_TRUE(started.get());
  EXPECT_FALSE(home.delay());
}

TEST(HomeServer, ThatCannotStartSaysWhy) {
  const TempFolder folder;
  Folders bare = folders_in(folder);
  bare.programs = folder.path();
  EXPECT_THAT(error_of(client::HomeServer(bare).start()), HasSubstr("not installed"));
  folder.write("home-server/server.db", std::string(5000, 'x'));
  EXPECT_THAT(error_of(client::HomeServer(folders_in(folder)).start()),
              AllOf(HasSubstr("could not start"), HasSubstr("server.db")));
}

}  // namespace
}  // namespace noughts::test
