#include <QQmlComponent>
#include <QQmlEngine>
#include <csignal>

#include "desktop/host/system/qr_images.hpp"
#include "desktop/with_server.hpp"
#include "online/protocol/qr_code.hpp"

namespace noughts::test {
namespace {

using OnlineEntry = WithServer;

TEST_F(OnlineEntry, AnInvitationShowsItsLinkCodeAndReach) {
  set_up({{"game", "Gomoku"}, {"clock", "5+3"}});
  EXPECT_THAT(invite(), testing::StartsWith(server.url() + '/'));
  EXPECT_THAT(ann->text(), AllOf(HasSubstr("Gomoku"), HasSubstr("5 min + 3 s a move"),
                                 HasSubstr("this code at " + server.url().substr(7)),
                                 HasSubstr("works on this computer only")));
  const std::string code = ann->find("style", "code").at("sentences").at(0);
  ola.emplace(server.url() + ' ' + code, "Ola");
  ann->wait_for("Ola has joined.");
  EXPECT_EQ(ann->view().at("players").at(1).at("clock").at("text"), "5:00");
}

TEST_F(OnlineEntry, ItsQrCodeLoadsInAnImageAndHoldsTheLink) {
  set_up();
  const auto code = online::QrCode::of(invite()).value();
  const QString url = QString::fromStdString(ann->find("kind", "image").at("url"));
  QQmlEngine engine;
  ann->app().serve(engine);
  QQmlComponent component(&engine);
  component.setData("import QtQuick; Image { sourceSize.width: 222 }", {});
  const std::unique_ptr<QObject> image(component.createWithInitialProperties({{"source", url}}));
  const int module = 222 / code.side();
  EXPECT_EQ(image->property("implicitWidth").toInt(), module * code.side());

  QSize size;
  const QImage picture = desktop::QrImages().requestImage(url.section('/', -1), &size, {222, 222});
  for (int at = 0; at < code.side() * code.side(); ++at) {
    const auto [row, column] = std::div(at, code.side());
    ASSERT_EQ(picture.pixelColor(column * module, row * module),
              QColor(code.is_dark(column, row) ? Qt::black : Qt::white));
  }
}

TEST_F(OnlineEntry, AnInvitationIsKeptOrCancelled) {
  set_up();
  const std::string link = invite();
  return_to_game();
  ann->wait_for(link);
  ann->press("cancel");
  ann->press("confirm");
  ann->wait_until([&] { return ann->route().empty(); });
  EXPECT_EQ(listed_game(), nullptr);
  EXPECT_TRUE(DistantPlayer(link, "Ola").session().has_failed());
}

TEST_F(OnlineEntry, AfterARestartTheMenuLeadsBackToHerSeatUntilItIsForgotten) {
  begin({{"game", "Ultimate"}});
  play_out("e5 e6");
  EXPECT_FALSE(ann->asks_to_close());
  EXPECT_THAT(dump(ann->report().at("dialog")), HasSubstr("come back to it from the menu."));
  ann->press("Exit");
  EXPECT_TRUE(ann->may_close());

  reopen();
  EXPECT_EQ(listed_game().at("label"), "Ultimate, Ola");
  return_to_game();
  wait_for_turn();
  play_out("e8");
  ann->press("forget");
  ann->press("confirm");
  EXPECT_EQ(ann->route(), "");
  EXPECT_EQ(listed_game(), nullptr);
  EXPECT_TRUE(ann->asks_to_close());
}

TEST_F(OnlineEntry, ASeatOnAServerThatHasGoneCanBeForgotten) {
  begin();
  ann->go("");
  server.kill();
  return_to_game();
  ann->press("forget");
  ann->press("confirm");
  EXPECT_EQ(listed_game(), nullptr);
}

TEST_F(OnlineEntry, SheJoinsByAPastedLinkAndCanPassItOn) {
  const std::string link = ola_creates();
  join(' ' + link + '\n');
  wait_for_moves(0);
  play_out("b2 a3");
  EXPECT_EQ(ola->session().view().players.o.value().name, "Ann");
  play_out("b3 a2 b1");
  ann->press("link");
  EXPECT_EQ(ann->find("kind", "link").at("url"), link);
}

TEST_F(OnlineEntry, ACodeAsksForItsServerWhichIsThenRemembered) {
  ola_creates();
  join(QString::fromStdString(ola->session().invitation().value().code).toLower().toStdString());
  EXPECT_EQ(ann->control("server").at("problem"), "Type the server's address.");
  ann->press("server", server.url().substr(7));
  ann->press("join");
  wait_for_moves(0);

  ann->go("#online");
  ann->pick("rival", "Anyone");
  EXPECT_EQ(ann->control("server").at("value"), server.url());
  EXPECT_EQ(settings().at("server"), server.url());
}

TEST_F(OnlineEntry, AFailureNamesItsCauseAndCanBeTriedAgain) {
  for (const auto& [typed, cause] : {std::pair{"what", "'what'"}, {" ", "paste the whole link"}}) {
    join(typed);
    EXPECT_THAT(ann->control("code").value("problem", ""), HasSubstr(cause));
  }
  const std::string link = ola_creates();
  server.kill();
  join(link);
  ann->wait_until([&] { return ann->offers("retry"); });
  EXPECT_THAT(ann->text(), HasSubstr(server.url().substr(7)));
  server.start();
  ann->press("retry");
  wait_for_moves(0);
}

TEST_F(OnlineEntry, AServerThatNeverAnswersCanBeGivenUp) {
  const std::string link = ola_creates();
  ASSERT_EQ(::kill(server.process_id(), SIGSTOP), 0);
  join(link);
  EXPECT_THAT(ann->text(), HasSubstr("Connecting"));
  ann->press("cancel");
  EXPECT_TRUE(ann->offers("code"));
  ASSERT_EQ(::kill(server.process_id(), SIGCONT), 0);
}

TEST_F(OnlineEntry, SheWatchesByChoiceOrWhenTheSeatsAreTaken) {
  const std::string link = ola_creates();
  join(link, "watch");
  ann->wait_for("You are watching this game.");
  DistantPlayer jan(link, "Jan");
  join(link);
  wait_for_moves(0);
  ann->press("board", "c3");
  ola->play("b2");
  wait_for_moves(1);
  EXPECT_FALSE(is_anns_turn());
  jan.act(Action::resign);
  wait_for_ending();
  EXPECT_FALSE(ann->offers("rematch"));
  EXPECT_THAT(saved_games(), testing::IsEmpty());
}

TEST_F(OnlineEntry, SheIsMatchedWithAnyoneWhoWantsTheSameGame) {
  set_up({{"rival", "Anyone"}, {"game", "Gomoku"}});
  ann->press("start");
  ann->wait_for("Looking for an opponent");
  ola_creates({.rules = gomoku, .name = "Ola", .opponent = online::Anyone{}});
  ann->wait_for("Ola has joined.");
  play_out("h8 h9");
  EXPECT_EQ(moves(), 2U);
}

TEST_F(OnlineEntry, TwoWindowsOnOneDataFolderPlayEachOther) {
  set_up();
  const std::string link = invite();
  const AppUser second(home.path());
  second.go("#friend");
  second.press("code", link);
  second.press("join");
  ann->play("b2");
  second.play("a1");
  wait_for_moves(2);
  EXPECT_THAT(dump(ann->view().at("board").at("o")), HasSubstr("a1"));
}

TEST_F(OnlineEntry, TheHomeServerStopsWithTheAppAfterAWarningAndComesBackWithItsGames) {
  ann->go("#online");
  auto link = std::get<client::Link>(client::parse_game_address(invite()).value());
  link.server.host = "127.0.0.1";
  ola.emplace(link.url(), "Ola");
  wait_for_turn();
  play_out("b2 a1");

  ann->go("");
  EXPECT_FALSE(ann->asks_to_close());
  EXPECT_EQ(ann->report().at("dialog").at("title"), "Close Noughts and stop its server?");
  ann->press("Stay");
  EXPECT_FALSE(ann->may_close());

  reopen();
  ola->wait_until([&] { return !ola->session().is_connected(); });
  return_to_game();
  wait_for_turn();
  play_out("b1 a2 b3");
  EXPECT_THAT(wait_for_ending(), HasSubstr("Ann"));
}

}  // namespace
}  // namespace noughts::test
