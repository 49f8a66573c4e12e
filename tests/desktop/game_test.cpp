#include <QAccessible>
#include <QQuickWindow>
#include <semaphore>

#include <qtestmouse.h>

#include "bots/choose_move.hpp"
#include "desktop/app.hpp"
#include "records/names.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

class Playing : public WithWindow {
 protected:
  const Game& game() const { return ui->app().local()->game(); }
  std::size_t moves() const { return game().progress().played; }
  Store& store() const { return ui->app().host().store(); }

  void play_like_hard_until(const std::function<bool()>& done) {
    while (!done()) {
      game().is_over()
          ? ui->click("Play again")
          : ui->click_cells(cell_name(*choose_move(game().position(), Bot::hard, random_)));
    }
  }

 private:
  Random random_{1};
};

TEST_F(Playing, TheComputerRepliesAndATakenCellCostsNoTurn) {
  play("Classic", "hard");
  ui->click_cells("b2");
  EXPECT_EQ(moves(), 2U);
  EXPECT_THAT(ui->text(), HasSubstr("Computer (O, hard) plays"));
  ui->click_cells("b2");
  EXPECT_EQ(moves(), 2U);
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("already taken"), HasSubstr("Ann (X) to move.")));
}

TEST_F(Playing, InMisereTheLineLoses) {
  play("Misère", "Two");
  ui->click_cells("a3 a1 b3 b1 c3");
  EXPECT_THAT(ui->text(), HasSubstr("Ann (X) has 3 in a row, so the game goes to O!"));
}

TEST_F(Playing, WhileTheComputerThinksTheWindowLivesAndTheBoardWaits) {
  play("Gomoku", "hard");
  // With its only thread kept busy, the computer thinks for as long as this test likes.
  auto& thinkers = *ui->app().local()->findChild<QThreadPool*>();
  std::binary_semaphore may_answer(0);
  thinkers.setMaxThreadCount(1);
  thinkers.start([&] { may_answer.acquire(); });

  for (const char* name : {"h8", "a1", "o15"})
    QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, ui->point_in(name));
  QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, ui->centre_of("Forest"));
  EXPECT_EQ(moves(), 1U);
  EXPECT_TRUE(ui->is_selected("Forest"));
  EXPECT_THAT(ui->text(), HasSubstr("Computer (O, hard) to move."));

  QTest::mousePress(&ui->window(), Qt::LeftButton, {}, ui->point_in("a1"));
  may_answer.release();
  ui->settle();
  QTest::mouseRelease(&ui->window(), Qt::LeftButton, {}, ui->point_in("a1"));
  EXPECT_EQ(moves(), 2U);
  thinkers.waitForDone();
}

TEST_F(Playing, ADoubleClickPlaysOnce) {
  play("Classic", "Two");
  QTest::mouseDClick(&ui->window(), Qt::LeftButton, {}, ui->point_in("b2"));
  EXPECT_EQ(moves(), 1U);
  EXPECT_THAT(ui->text(), Not(HasSubstr("already taken")));
}

TEST_F(Playing, AWinIsNamedAndItsPointsReachTheRanking) {
  play("Classic", "easy");
  play_like_hard_until([&] { return game().verdict().outcome == Outcome::x_wins; });
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("The game goes to Ann (X)!"),
                                HasSubstr("Ann earns 10 ranking points.")));
  ui->click("Menu");
  EXPECT_THAT(ui->text(), HasSubstr("\nAnn\n10 points\n"));
}

TEST_F(Playing, ASeriesCountsItsGamesAndNamesItsWinner) {
  play("Classic", "Two", {"Best of three"});
  ui->click_cells("a3 b3 c3 b2 a2 c2 b1 a1 c1");
  EXPECT_THAT(ui->text(), HasSubstr("The game is drawn."));
  ui->click("Next game");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("game 2 of 3"), HasSubstr("\nO to move.")));
  ui->click("Offer a draw");
  EXPECT_THAT(ui->text(), HasSubstr("Ann (X), do you agree to a draw?"));
  ui->click("Agree");
  ui->click("Next game");
  ui->click_cells("a1 a2 b1 b2 c1");
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Ann (X) wins the series."), HasSubstr("winner\n5\n")));
  ui->click("Play again");
  EXPECT_THAT(ui->text(), HasSubstr("game 1 of 3"));
}

TEST_F(Playing, UndoIsWarnedOfAndTakesBackBothMoves) {
  play("Classic", "hard");
  EXPECT_THAT(ui->text(), HasSubstr("With undo or a hint, the game earns none."));
  ui->click_cells("b2");
  ui->click("Undo");
  EXPECT_EQ(moves(), 0U);
  EXPECT_THAT(ui->text(), HasSubstr("After undo or a hint"));
  ui->click("Redo");
  EXPECT_EQ(moves(), 2U);
  ui->press("Ctrl+Z");
  EXPECT_EQ(moves(), 0U);
}

TEST_F(Playing, PointsRiseAsSmallBoardsAreWon) {
  play("9 in 1", "easy");
  EXPECT_THAT(ui->text(), HasSubstr("\n0 points\n"));
  play_like_hard_until(
      [&] { return game().position().as<UltimateBoard>().boards_won(Mark::x) == 2; });
  EXPECT_THAT(ui->text(), HasSubstr("\n4 points\n"));
}

TEST_F(Playing, AMoveTakenBackWhileMasterThinksGetsNoReply) {
  play("Ultimate", "master");
  QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, ui->point_in("e5"));
  ui->app().local()->act("takeback");
  ui->settle();
  EXPECT_EQ(moves(), 0U);
  ui->click_cells("e5");
  EXPECT_EQ(moves(), 2U);
}

TEST_F(Playing, AMoveTakenBackBeforeTheReplyIsNotAnnounced) {
  play("Classic", "hard");
  desktop::LocalGame& local = *ui->app().local();
  QString said;
  const QObject listener;
  QObject::connect(&local, &desktop::LocalGame::announced, &listener,
                   [&](const QString& text) { said = text; });
  local.place({0, 0});
  local.act("takeback");
  EXPECT_THAT(said.toStdString(), testing::StartsWith("1 move taken back."));
}

TEST_F(Playing, ChangingTheOpponentStartsANewGame) {
  play("Gomoku", "hard");
  ui->click("defensive");
  EXPECT_EQ(game().setup().computers.two, Bot::defensive);
  ui->click_cells("h8");
  ui->click("random");
  ui->click("Stay");
  EXPECT_TRUE(ui->is_selected("defensive"));
  ui->click("random");
  ui->click("Keep for later");
  EXPECT_EQ(moves(), 0U);
  EXPECT_THAT(ui->text(), AllOf(HasSubstr("Gomoku\n"), HasSubstr("Computer (random)")));
}

TEST_F(Playing, LeavingAsksToKeepDiscardOrStay) {
  play("Classic", "hard");
  ui->click_cells("b2");
  const Progress before = game().progress();
  ui->press("Esc Esc");
  EXPECT_EQ(game().progress(), before);
  ui->click("Back");
  ui->click("Keep for later");
  ui->click("Continue");
  EXPECT_EQ(game().progress(), before);

  ui->click("Back");
  ui->click("Discard");
  EXPECT_FALSE(ui->item("Continue").isEnabled());
  EXPECT_EQ(store().find_profile("Ann")->tallies.at(0).losses, 1);
}

TEST_F(Playing, ADiscardedSeriesIsNotAnnouncedAsResigned) {
  play("Classic", "Two", {"Best of three"});
  ui->click_cells("a3 b3 c3 b2 a2 c2 b1 a1 c1");
  QStringList said;
  const QObject listener;
  QObject::connect(ui->app().local(), &desktop::LocalGame::announced, &listener,
                   [&](const QString& text) { said << text; });
  ui->click("Back");
  ui->click("Discard");
  EXPECT_EQ(said.join('\n').toStdString(), "");
}

TEST_F(Playing, ClosingTheWindowAsksToo) {
  play("Classic", "hard");
  ui->click_cells("b2");
  ui->press("Ctrl+Q");
  EXPECT_TRUE(ui->window().isVisible());
  ui->click("Keep for later");
  EXPECT_FALSE(ui->window().isVisible());
  EXPECT_EQ(store().list_unfinished(9)->size(), 1U);
}

TEST_F(Playing, AWholeGameNeedsOnlyTheKeyboard) {
  const auto tab_to = [&](const std::string& name) {
    for (int stop = 0; stop < 30 && ui->focused() != name; ++stop) ui->press("Tab");
    ASSERT_EQ(ui->focused(), name);
    ui->press("Space");
  };
  ui->sign_in("Ann");
  for (const char* name : {"Classic", "Two", "Start"}) tab_to(name);
  EXPECT_EQ(ui->focused(), "Board: b2, empty");
  ui->press("Return Up Space 1 Right Return 9");
  EXPECT_TRUE(game().is_over());
  WindowDriver::wait_until([&] { return ui->focused() == "Play again"; });
  ui->press("Return");
  EXPECT_EQ(moves(), 0U);
  EXPECT_EQ(ui->focused(), "Board: b2, empty");
  tab_to("High Contrast");
  EXPECT_TRUE(ui->is_selected("High Contrast"));
}

TEST_F(Playing, TheFocusSurvivesADialogAndADisabledButton) {
  play("Classic", "hard");
  ui->press("Return Esc Esc");
  EXPECT_EQ(ui->focused(), "Board: b2, X");
  ui->press("Tab");
  ASSERT_EQ(ui->focused(), "Undo");
  ui->press("Return");
  EXPECT_EQ(ui->focused(), "Board: b2, empty");
}

TEST_F(Playing, AHeldKeyPlaysNothing) {
  play("Classic", "hard");
  QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
  QCoreApplication::sendEvent(&ui->window(), &held);
  EXPECT_EQ(moves(), 0U);
}

TEST_F(Playing, InUltimateTheCursorGoesWhereTheMoveMustBe) {
  play("Ultimate", "Two");
  ui->press("Up Left Return");
  EXPECT_EQ(ui->focused(), "Board: b8, empty");
}

TEST_F(Playing, MovesAreAnnouncedToScreenReaders) {
  play("Classic", "hard");
  const auto accessible = [](QQuickItem* item) {
    return QAccessible::queryAccessibleInterface(item);
  };
  accessible(&ui->item("a1, empty"))
      ->actionInterface()
      ->doAction(QAccessibleActionInterface::pressAction());
  ui->settle();

  const QString said = accessible(ui->window().activeFocusItem())->text(QAccessible::Description);
  EXPECT_THAT(said.toStdString(),
              testing::MatchesRegex(
                  R"(Ann \(X\) plays 7 \(a1\). Computer .* plays .* Ann \(X\) to move.)"));
  EXPECT_EQ(accessible(&ui->item(said))->role(), QAccessible::AlertMessage);
  EXPECT_EQ(ui->centre_of("a1, X"), ui->point_in("a1"));
}

}  // namespace
}  // namespace noughts::test
