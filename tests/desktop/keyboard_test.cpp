#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <set>

#include "desktop/board/board_item.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

class Keyboard : public WithWindow {
 protected:
  void tab_to(const std::string& name) const {
    for (int stop = 0; stop < 60 && ui->focused() != name; ++stop) ui->press("Tab");
    ASSERT_EQ(ui->focused(), name);
  }

  void operate(const std::string& name) const {
    tab_to(name);
    ui->press("Space");
  }

  std::size_t pieces() const { return ui->board().diagram().pieces.size(); }
};

TEST_F(Keyboard, AWholeGameNeedsNothingElse) {
  for (const char* name : {"Classic", "A friend beside me", "Start"}) operate(name);
  EXPECT_EQ(ui->focused(), "Board: b2, empty");
  ui->press("Return Up Space 1 Right Right Return 9");
  ASSERT_TRUE(ui->has("=ending"));
  WindowDriver::wait_until([&] { return ui->focused() == "Play again"; });
  ui->press("Return");
  EXPECT_EQ(moves(), 0);
  EXPECT_EQ(ui->focused(), "Board: b2, empty");
  for (const char* name : {"More", "High Contrast"}) operate(name);
  EXPECT_TRUE(ui->is_selected("High Contrast"));
  EXPECT_EQ(ui->focused(), "High Contrast");
}

TEST_F(Keyboard, EnterOnTheMenuPlays) {
  ui->press("Return");
  EXPECT_TRUE(ui->has("=board"));
}

TEST_F(Keyboard, DigitsAndArrowsLiveOnAfterEveryClick) {
  play("classic");
  ui->press("5 1");
  for (const QStringList& clicks :
       {QStringList{"Undo"}, QStringList{"Hint"}, QStringList{"More", "Forest", "Close"},
        QStringList{"More", "Rules", "Close"}, QStringList{"Resign", "=close"},
        QStringList{"Previous move", "Next move"}}) {
    ui->click_each(clicks);
    const qsizetype before = moves();
    ui->press("9");
    EXPECT_EQ(moves(), before + 1) << clicks.join(' ').toStdString();
    ui->press("Ctrl+Z Left");
    EXPECT_EQ(moves(), before);
    EXPECT_EQ(ui->board().cursor_cell(), "b1");
  }
}

TEST_F(Keyboard, ADigitReachesTheBoardFromAFocusedButton) {
  play("classic");
  tab_to("Hint");
  ui->press("5");
  EXPECT_EQ(ui->focused(), "Board: b2, X, last move");
}

TEST_F(Keyboard, KeysLiveOnAfterAFileDialogADismissAndAReview) {
  ui->click_each({"My games", "Import"});
  ui->choose_file(home.write("game.txt", "Game: classic\nMoves: b2 b3 a3 a2 c1"));
  ui->click_each({"Dismiss", "=go:#games/1"});
  ui->press("Left");
  EXPECT_EQ(pieces(), 4U);
  ui->click("Review");
  ui->press("Home Right");
  EXPECT_EQ(pieces(), 1U);
  ui->press("Esc Esc");
  ui->click("Import");
  ui->choose_file(home.write("wrong.txt", "nothing"));
  ui->click("Dismiss");
  ui->press("Esc");
  EXPECT_TRUE(ui->has("More games"));
}

TEST_F(Keyboard, ControlKeysUndoRedoAndHint) {
  play("classic", "Bear");
  ui->press("5 Ctrl+Z");
  EXPECT_EQ(moves(), 0);
  ui->press("Ctrl+Y");
  EXPECT_EQ(moves(), 2);
  ui->press("Ctrl+H");
  EXPECT_EQ(ui->board().diagram().pointers.size(), 1U);
}

TEST_F(Keyboard, ADialogKeepsTheFocusAndAStrayEnterConfirmsNothing) {
  play("classic");
  ui->press("5");
  ui->click("Resign");
  ui->press("Return 1 Ctrl+Z");
  EXPECT_EQ(moves(), 1);
  std::set<std::string> visited;
  for (int stop = 0; stop < 5; ++stop) {
    ui->press("Tab");
    visited.insert(ui->window().activeFocusItem()->objectName().toStdString());
  }
  EXPECT_THAT(visited, testing::ElementsAre("close", "confirm"));
  ui->press("Esc");
  EXPECT_EQ(ui->focused(), "Board: b2, X, last move");
}

TEST_F(Keyboard, ARunOfEntersOnUndoPlaysNoMove) {
  play("classic");
  ui->press("5");
  tab_to("Undo");
  ui->press("Return Return Return");
  EXPECT_EQ(moves(), 0);
}

TEST_F(Keyboard, AHeldKeyPlaysNothing) {
  play("classic");
  QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
  QCoreApplication::sendEvent(&ui->window(), &held);
  ui->settle();
  EXPECT_EQ(moves(), 0);
}

TEST_F(Keyboard, InUltimateTheCursorGoesWhereTheMoveMustBe) {
  play("ultimate");
  ui->press("Up Left Return");
  EXPECT_EQ(ui->board().cursor_cell(), "b8");
  ui->click_cells("c7");
  EXPECT_EQ(ui->board().cursor_cell(), "h2");
  ui->click("Undo");
  EXPECT_EQ(ui->board().cursor_cell(), "b8");
}

TEST_F(Keyboard, ItFollowsTheComputersMoveToo) {
  play("ultimate", "Puppy");
  for (int move = 0; move < 3; ++move) {
    ui->press("Return");
    const auto required = ui->board().diagram().required_board();
    ASSERT_TRUE(required);
    EXPECT_EQ(board_of(cell(ui->board().cursor_cell().toStdString())), required);
  }
}

TEST_F(Keyboard, TypingIsNotUndoneByReportsThatLagBehindIt) {
  ui->click("Ann");
  ui->type("Bożena 12");
  ui->press("Left Left Left");
  ui->type("!");
  EXPECT_EQ(ui->item("=nickname").property("text"), "Bożena! 12");
  ui->press("Backspace Return");
  EXPECT_TRUE(ui->has("Bożena 12"));
}

TEST_F(Keyboard, TheFieldThatIsWrongGetsTheFocus) {
  ui->click_each({"More games", "Custom board"});
  ui->fill("Height", "0");
  ui->click("Start");
  EXPECT_EQ(ui->focused(), "Height");
}

TEST_F(Keyboard, TheAnalysisBoardTakesWhatIsPastedOrTyped) {
  ui->click_each({"Learn", "Analysis board"});
  QGuiApplication::clipboard()->setText("h8i9");
  ui->press("Ctrl+V");
  EXPECT_EQ(pieces(), 2U);
  ui->click_each({"More", "Paste or open"});
  EXPECT_EQ(ui->window().activeFocusItem()->property("text"), "h8 i9");
  ui->press("End");
  ui->type(" j10");
  ui->click("Read it");
  EXPECT_EQ(pieces(), 3U);
}

TEST_F(Keyboard, EachScreenHasAWayBack) {
  for (const char* place : {"Learn", "My games", "Ranking", "Settings", "Ann", "Classic",
                            "More games", "Play a friend", "Chick"}) {
    ui->click(place);
    ui->press("Esc");
    ui->click(place);
    ui->click("Menu");
    ASSERT_TRUE(ui->has("Today's puzzle")) << place;
  }
}

TEST_F(Keyboard, TabReachesEveryControlAndBringsItIntoSight) {
  ui->resize({375, 553});
  std::set<const QQuickItem*> reached;
  for (int stop = 0; stop < 30; ++stop) {
    ui->press("Tab");
    const QQuickItem* item = ui->window().activeFocusItem();
    reached.insert(item);
    EXPECT_TRUE(QRectF(0, 0, 375, 553).contains(item->mapRectToScene(item->boundingRect())));
  }
  EXPECT_EQ(std::ssize(reached), std::ranges::count_if(ui->shown(), &QQuickItem::activeFocusOnTab));
}

TEST_F(Keyboard, ControlQCloses) {
  play("classic");
  ui->press("5 Ctrl+Q");
  EXPECT_FALSE(ui->window().isVisible());
}

TEST_F(Keyboard, AScreenReaderPlaysAndHearsTheMoves) {
  play("classic", "Bear");
  const auto accessible = [](QQuickItem* item) {
    return QAccessible::queryAccessibleInterface(item);
  };
  accessible(&ui->item("a1, empty"))
      ->actionInterface()
      ->doAction(QAccessibleActionInterface::pressAction());
  ui->settle();

  const QString said = accessible(ui->window().activeFocusItem())->text(QAccessible::Description);
  EXPECT_THAT(said.toStdString(), AllOf(HasSubstr("Bear"), HasSubstr("Your turn")));
  EXPECT_EQ(accessible(&ui->item(said))->role(), QAccessible::AlertMessage);
  EXPECT_LE((ui->centre_of("a1, X") - ui->point_in("a1")).manhattanLength(), 2);
}

}  // namespace
}  // namespace noughts::test
