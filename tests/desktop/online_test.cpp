#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItem>
#include <csignal>

#include <qtestsupport_core.h>

#include "desktop/with_server.hpp"
#include "online/protocol/qr_code.hpp"
#include "store/store.hpp"
#include "support/distant_player.hpp"

namespace noughts::test {
namespace {

using testing::StartsWith;

class Online : public WithServer {
 protected:
  /// Ann (X) begins against Ola.
  void begin(const QStringList& choices = {}) {
    ola.emplace(invite(choices), "Ola");
    ui->wait_for("Ann (X) to move");
  }

  /// Ola asks the server for a game, in which she is X and begins.
  void ola_creates(online::NewGame game = {}) {
    game.name = "Ola";
    ola.emplace(client::Create{game, client::parse_server(server.url()).value()});
  }

  /// Ann's cells and Ola's in turn, beginning with the one whose turn it is.
  void play_out(std::string_view cells) {
    bool is_anns = match().is_your_turn();
    for (const std::string& name : split(cells, ' ')) {
      const std::size_t before = moves();
      std::exchange(is_anns, !is_anns) ? move(name) : ola->play(name);
      WindowDriver::wait_until([&] { return moves() > before; });
    }
    ui->settle();
  }

  bool is_enabled(const QString& button) const { return ui->item(button).isEnabled(); }
  void signal_server(int number) const { ASSERT_EQ(::kill(server.process_id(), number), 0); }

  std::optional<DistantPlayer> ola;
};

TEST_F(Online, AnInvitationShowsItsLinkCodeQrCodeAndReach) {
  const std::string link = invite({"Gomoku", "5+3", "Best of three"});
  EXPECT_THAT(link, StartsWith(server.url() + '/'));
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Gomoku, game 1 of 3 · 5 min + 3 s a move"),
                                HasSubstr("this code at " + server.url().substr(7)),
                                HasSubstr("works on this computer only")));
  ui->press("Return");
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), link);
  EXPECT_EQ(ui->focused(), "Copied");

  const QQuickItem& qr = ui->object("qr");
  const QImage picture = ui->picture().copy(qr.mapRectToScene(qr.boundingRect()).toRect());
  const auto code = online::QrCode::of(link).value();
  const int module = picture.width() / code.side();
  const int first = ((picture.width() % code.side()) + module) / 2;
  for (int at = 0; at < code.side() * code.side(); ++at) {
    const auto [row, column] = std::div(at, code.side());
    ASSERT_EQ(picture.pixelColor(first + (column * module), first + (row * module)),
              QColor(code.is_dark(column, row) ? Qt::black : Qt::white));
  }

  ola.emplace(server.url() + ' ' + shown("code"), "Ola");
  ui->wait_for("Ola has joined.");
  EXPECT_EQ(shown("xClock"), "5:00");
}

TEST_F(Online, AWholeGameIsPlayedAnnouncedAndSaved) {
  begin();
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("X · you · to move"), Not(HasSubstr("Undo"))));
  EXPECT_EQ(title(), "Your turn · Noughts");
  ui->press("5");
  EXPECT_EQ(title(), "Noughts");
  ui->wait_for("Ola (O) to move.");
  ola->play("a1");
  ui->wait_for("\nOla (O) plays 7 (a1). Ann (X) to move.\n");
  EXPECT_EQ(title(), "Your turn · Noughts");
  ui->press("Ctrl+Z");
  move("a1");
  EXPECT_THAT(ui->text(), HasSubstr("already taken"));

  play_out("b1 a2 b3");
  EXPECT_THAT(ui->text(), HasSubstr("The game goes to Ann (X)!"));
  ui->click("Menu");
  EXPECT_THAT(ui->text(), Not(HasSubstr("Return to the game")));
  ui->click("Saved games");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Classic: Ann against Ola"), HasSubstr("5 moves")));
}

TEST_F(Online, AWholeGameIsPlayedAgainstAPageInChromium) {
  Process page({{"node", source_folder() / "tests/web/page_player.js"}, {{"HOME", home.path()}}});
  const auto tell_page = [&](const std::string& command) {
    page.send(command + '\n');
    return page.wait_for("\n");
  };
  ASSERT_EQ(tell_page("join " + invite() + " Ola"), "ok o\n");
  ui->wait_for("Ann (X) to move.");
  for (const auto& [anns, olas] : {std::pair{"b2", "a1"}, {"b1", "a2"}, {"c3", "a3"}}) {
    move(anns);
    ASSERT_EQ(tell_page(std::string("play ") + olas), "ok\n");
  }
  ui->wait_for("The game goes to Ola (O)!");
  EXPECT_EQ(tell_page("result"), "ok o\n");
  EXPECT_EQ(tell_page("wait 6"), "ok b2 a1 b1 a2 c3 a3\n");
  EXPECT_EQ(ui->app().host().store().list_games(9).value().at(0).record.moves.size(), 6U);
  EXPECT_EQ(page.finish().status, 0);
}

TEST_F(Online, WhileTheServerHangsHerMoveShowsAndTheWindowLives) {
  begin();
  signal_server(SIGSTOP);
  ui->click_cells("b2 a1");
  ui->hover({1, 1});
  EXPECT_EQ(ui->colour_at(ui->point_in("b2")), "#d92d36");
  EXPECT_EQ(ui->colour_at(ui->point_in("a1")), "#ffffff");
  EXPECT_EQ(moves(), 0U);
  ui->click("Forest");
  EXPECT_TRUE(ui->is_selected("Forest"));

  signal_server(SIGCONT);
  ui->wait_for("Ola (O) to move.");
  EXPECT_EQ(moves(), 1U);
}

TEST_F(Online, AServerThatNeverAnswersCanBeGivenUp) {
  ola_creates();
  signal_server(SIGSTOP);
  join(ola->session().link());
  EXPECT_THAT(ui->text(), HasSubstr("Connecting"));
  ui->click("Cancel");
  EXPECT_EQ(ui->focused(), "The link or the code that you were sent");
  signal_server(SIGCONT);
}

TEST_F(Online, AKilledServerLosesNothingAndAMoveMadeMeanwhileIsPlayedOnce) {
  begin();
  play_out("b2 a1");
  server.kill();
  ui->wait_for("The connection is lost.");
  ui->click_cells("b1");
  server.start();
  ui->wait_for("Ola (O) to move.");
  EXPECT_EQ(moves(), 3U);
  EXPECT_THAT(ui->text(), Not(HasSubstr("The connection is lost.")));
  play_out("a2 b3");
  EXPECT_THAT(ui->text(), HasSubstr("The game goes to Ann (X)!"));
}

TEST_F(Online, TakebacksAndDrawsAreOfferedAndAnswered) {
  begin();
  EXPECT_FALSE(is_enabled("Ask for a takeback"));
  play_out("b2 a1");
  ui->click("Ask for a takeback");
  ui->wait_for("You have asked to take back your move.");
  ola->act(Action::accept);
  ui->wait_for("2 moves taken back.");
  EXPECT_EQ(moves(), 0U);

  play_out("a1 b2");
  ola->act(Action::takeback);
  ui->wait_for("Ola (O) asks to take back a move.");
  ui->click("Decline");
  ui->wait_for("You decline.");
  EXPECT_THAT(ui->focused(), StartsWith("Board"));
  EXPECT_EQ(moves(), 2U);

  ui->click("Offer a draw");
  ui->wait_for("Withdraw");
  ui->click("Withdraw");
  ui->wait_for("You withdraw the offer.");
  play_out("c3");
  ola->act(Action::draw);
  ui->wait_for("Ola (O) offers a draw.");
  ui->click("Accept");
  ui->wait_for("The players agree a draw.");
}

TEST_F(Online, ASeriesGoesOnWhenBothAreReadyAndEndsInARematch) {
  begin({"Best of three"});
  ui->click("Resign");
  ui->press("Return");
  ui->wait_for("Ann (X) resigns");
  ui->click("Next game");
  ola->act(Action::accept);
  ui->wait_for("Classic, game 2 of 3");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("X · you\n0\n"), HasSubstr("O · to move\n3\n")));

  ola->act(Action::resign);
  ola->act(Action::rematch);
  ui->wait_for("Ola (O) is ready for the next game.");
  ui->click("Next game");
  ui->wait_for("Classic, game 3 of 3");
  ola->act(Action::resign);
  ui->wait_for("Ann (X) wins the series.");
  ui->click("Rematch");
  ola->act(Action::accept);
  ui->wait_for("Classic, game 1 of 3");
  EXPECT_EQ(ui->app().host().store().list_games(9).value().size(), 3U);
}

TEST_F(Online, AGameIsReviewedOnlyUntilTheNextOneBegins) {
  begin();
  play_out("b2 b3");
  EXPECT_THAT(ui->text(), AllOf(Not(HasSubstr("Review")), Not(HasSubstr("Hint"))));
  ola->act(Action::resign);
  ui->wait_for("Review the game");
  ui->click("Rematch");
  ui->wait_for("Withdraw");
  ui->click("Review the game");
  ui->wait_for("O: 1 blunder.");
  ola->act(Action::accept);
  ui->wait_for("Offer a draw");
}

TEST_F(Online, AnAbsenceIsAnnouncedOnce) {
  begin();
  play_out("b2 a1");
  ola->leave();
  ui->wait_for("\nOla (O) is away.\n");
}

TEST_F(Online, TheWinIsClaimedFromAnOpponentWhoStaysAway) {
  begin({"10+5"});
  play_out("b2 a1");
  ola->leave();
  ui->wait_for("O · away");
  ui->wait_for("Ola (O) has left. You may claim the win.");
  WindowDriver::wait_until([&] { return is_enabled("Claim the win"); });
  ui->click("Claim the win");
  ui->wait_for("Ola (O) has left: the game goes to Ann (X).");
  EXPECT_THAT(ui->text(), Not(HasSubstr("Claim the win")));
}

TEST_F(Online, ATypedClockRunsOutAndThenAllIsStill) {
  ui->click("Invite a friend");
  ui->click("Other");
  ui->type("soon");
  EXPECT_THAT(ui->text(), HasSubstr("'soon' is not a clock."));
  EXPECT_FALSE(is_enabled("Start"));
  ui->fill("Minutes each + seconds a move", "2s");
  ui->click("Back");
  begin();
  play_out("b2 a1");
  ui->wait_for("Ann (X) has run out of time");
  EXPECT_EQ(shown("xClock"), "0:00.0");
  EXPECT_EQ(shown("oClock"), "0:02.0");

  WindowDriver::wait_until([&] { return ui->focused() == "Rematch"; });
  ui->settle();
  QTest::qWait(100);
  int frames = 0;
  const QObject watcher;
  QObject::connect(&ui->window(), &QQuickWindow::afterAnimating, &watcher, [&] { ++frames; });
  QTest::qWait(300);
  EXPECT_EQ(frames, 0);
}

TEST_F(Online, AfterARestartTheMenuLeadsBackToHerSeat) {
  begin({"Ultimate"});
  play_out("e5 e6");
  ui->window().close();
  ui->wait_for("You can come back to it from the menu.");
  ui->click("Exit");
  EXPECT_FALSE(ui->window().isVisible());

  reopen();
  ui->press("Return");
  EXPECT_THAT(ui->item("Return to the game").property("text").toString().toStdString(),
              HasSubstr("Ultimate as X against Ola"));
  ui->click("Return to the game");
  ui->wait_for("Ann (X) to move, in board");
  play_out("e8");

  ui->press("Esc Return");
  ui->click("Join a game");
  ui->click("Forget");
  ui->press("Return");
  EXPECT_THAT(ui->text(), HasSubstr("No online game is under way."));
}

TEST_F(Online, SheJoinsByAPastedLinkAndANameIsNotMarkup) {
  ola.emplace(client::Create{{.name = "<b>Ola"}, client::parse_server(server.url()).value()});
  QGuiApplication::clipboard()->setText(QString::fromStdString(' ' + ola->session().link() + '\n'));
  ui->click("Join a game");
  ui->click("Paste");
  ui->press("Return");
  ui->wait_for("<b>Ola (X) to move.");
  EXPECT_EQ(ui->item("<b>Ola").property("textFormat").toInt(), Qt::PlainText);
  ui->click_cells("a1");
  play_out("b2 a3");
  EXPECT_EQ(moves(), 2U);
}

TEST_F(Online, ACodeAsksForItsServerWhichIsThenRemembered) {
  ola_creates();
  const QString code = QString::fromStdString(ola->session().invitation().value().code).toLower();
  join(code.toStdString());
  EXPECT_THAT(ui->text(), HasSubstr("Type the server's address."));
  ui->type(address().mid(7));
  ui->press("Return");
  ui->wait_for("Ola (X) to move.");

  ui->press("Esc Return");
  ui->click("Find an opponent");
  EXPECT_EQ(ui->item("The server's address").property("text").toString(), address());
}

TEST_F(Online, AFailureNamesItsCauseAndCanBeTriedAgain) {
  join("what");
  EXPECT_THAT(ui->text(), HasSubstr("'what'"));
  ui->click("Back");

  ola_creates();
  const std::string link = ola->session().link();
  server.kill();
  join(link);
  ui->wait_for("Try again");
  EXPECT_THAT(ui->text(), HasSubstr(server.url().substr(7)));
  server.start();
  ui->press("Return");
  ui->wait_for("Ola (X) to move.");
}

TEST_F(Online, WhenTheSeatsAreTakenSheWatches) {
  ola_creates();
  DistantPlayer jan(ola->session().link(), "Jan");
  join(ola->session().link());
  ui->wait_for("You are watching this game.");
  ui->click_cells("c3");
  ola->play("b2");
  ui->wait_for("Jan (O) to move.");
  EXPECT_EQ(moves(), 1U);
  EXPECT_EQ(title(), "Noughts");
  jan.act(Action::resign);
  ui->wait_for("Jan (O) resigns");
  EXPECT_THAT(ui->text(), Not(testing::AnyOf(HasSubstr("Rematch"), HasSubstr("\nResign\n"))));
  ui->click("Menu");
  EXPECT_THAT(ui->app().host().store().list_games(9).value(), testing::IsEmpty());
}

TEST_F(Online, AnInvitationIsKeptOrCancelled) {
  const std::string link = invite();
  ui->press("Esc Return");
  ui->click("Return to the game");
  ui->wait_for(link);
  ui->click("Cancel the invitation");
  ui->wait_for("Play now");
  EXPECT_THAT(ui->text(), Not(HasSubstr("Return to the game")));
  EXPECT_TRUE(DistantPlayer(link, "Ola").session().has_failed());
}

TEST_F(Online, SheIsMatchedWithAnyoneWhoWantsTheSameGame) {
  ui->click("Find an opponent");
  ui->type(address());
  ui->click("Gomoku");
  ui->click("Start");
  ui->wait_for("Looking for an opponent");
  ola_creates({.rules = gomoku, .opponent = online::Anyone{}});
  ui->wait_for("Ola has joined.");
  play_out("h8 h9");
}

TEST_F(Online, AComputerOnTheServerReplies) {
  ui->click("Find an opponent");
  ui->type(address());
  for (const char* choice : {"A computer", "hard", "Which mark is yours?/X", "Who begins?/X"})
    ui->click(choice);
  ui->click("Start");
  move("b2");
  ui->wait_for("Computer (O, hard) plays");
  EXPECT_FALSE(is_enabled("Offer a draw"));
  ui->click("Ask for a takeback");
  ui->wait_for("2 moves taken back.");
}

TEST_F(Online, TheHomeServerStopsWithTheWindowAfterAWarningAndComesBackWithItsGames) {
  ui->start("Invite a friend", {"Which mark is yours?/X", "Who begins?/X"});
  ui->wait_for("Waiting for a friend");
  auto link = std::get<client::Link>(client::parse_game_address(shown("link")).value());
  link.server.host = "127.0.0.1";
  ola.emplace(link.url(), "Ola");
  ui->wait_for("Ann (X) to move.");
  play_out("b2 a1");

  ui->press("Ctrl+Q");
  EXPECT_THAT(ui->text(), HasSubstr("Close Noughts and stop its server?"));
  ui->press("Esc");
  EXPECT_TRUE(ui->window().isVisible());

  reopen();
  ola->wait_until([&] { return !ola->session().is_connected(); });
  ui->press("Return");
  ui->click("Return to the game");
  ui->wait_for("Ann (X) to move.");
  play_out("b1 a2 b3");
  EXPECT_THAT(ui->text(), HasSubstr("The game goes to Ann (X)!"));
}

}  // namespace
}  // namespace noughts::test
