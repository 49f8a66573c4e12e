#include <QGuiApplication>

#include <qtestmouse.h>

#include "desktop/board/board_item.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

class LargeBoard : public WithWindow {
 protected:
  LargeBoard() {
    ui->click_each({"More games", "Custom board"});
    for (const char* side : {"Width", "Height"}) ui->fill(side, "1000");
    begin();
  }

  const desktop::Camera& camera() const { return ui->board().camera(); }
  bool sees(std::string_view name) const {
    return camera().visible_cells().contains(cell(name).column, cell(name).row);
  }

  void turn_wheel(QPoint at, int notches) const {
    QWheelEvent event(at, ui->window().mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QGuiApplication::sendEvent(&ui->window(), &event);
    ui->settle();
  }
};

TEST_F(LargeBoard, ZoomsRoundThePointer) {
  const QPoint at = ui->point_in("sk504");
  const double before = camera().cell_size();
  turn_wheel(at, 3);
  EXPECT_GT(camera().cell_size(), before * 1.5);
  EXPECT_LE((ui->point_in("sk504") - at).manhattanLength(), 3);
  ui->click_cells("sk504");
  EXPECT_THAT(ui->text(), HasSubstr("sk504, X"));
}

TEST_F(LargeBoard, ADragPansAndPlaysNothing) {
  const QPoint from = ui->point_in("sg501");
  const QPoint to = from + QPoint(120, -70);
  QTest::mousePress(&ui->window(), Qt::LeftButton, {}, from);
  QTest::mouseMove(&ui->window(), to);
  QTest::mouseRelease(&ui->window(), Qt::LeftButton, {}, to);
  ui->settle();
  EXPECT_EQ(ui->point_in("sg501"), to);
  EXPECT_EQ(moves(), 0);
}

TEST_F(LargeBoard, AClickOnTheOverviewGoesThereInsteadOfPlaying) {
  ui->click_cells("sg501");
  ui->click("Whole board");
  EXPECT_TRUE(sees("a1") && sees("all1000"));
  ui->click_cells("e5");
  EXPECT_TRUE(sees("e5") && !sees("sg501"));
  EXPECT_EQ(moves(), 1);
  ui->press("L");
  EXPECT_TRUE(sees("sg501"));
}

TEST_F(LargeBoard, TheViewFollowsTheKeyboard) {
  for (int step = 0; step < 6; ++step) ui->press("Shift+Up");
  EXPECT_EQ(ui->focused(), "Board: sg531, empty");
  EXPECT_TRUE(sees("sg531") && !sees("sg501"));
  const double before = camera().cell_size();
  ui->press("-");
  EXPECT_LT(camera().cell_size(), before);
}

TEST_F(LargeBoard, TheViewFollowsAnUndo) {
  ui->click_cells("sg501");
  ui->click("Whole board");
  ui->click_cells("e5 e5");
  ASSERT_EQ(moves(), 2);
  ui->click("Undo");
  EXPECT_TRUE(sees("sg501"));
}

TEST_F(LargeBoard, HasCoordinates) {
  const QRect view = ui->board().mapRectToScene(camera().view()).toRect();
  const QImage picture = ui->picture();
  for (const QRect& margin : {QRect(view.left() - 32, view.top(), 28, view.height()),
                              QRect(view.left(), view.bottom() + 3, view.width(), 14)}) {
    QImage blank(margin.size(), picture.format());
    blank.fill(ui->window().color());
    EXPECT_NE(picture.copy(margin), blank);
  }
}

using Resizing = WithWindow;

TEST_F(Resizing, TheBoardGrowsAndShowsWholeInTheSmallestWindow) {
  play("gomoku");
  ui->resize({1600, 1000});
  const double large = ui->board().camera().cell_size();
  ui->resize(ui->window().minimumSize());
  EXPECT_LT(ui->board().camera().cell_size(), large / 2);
  ui->click_cells("a1 o15");
  EXPECT_EQ(moves(), 2);
}

TEST_F(Resizing, EachCellOfUltimateIsFoundWhereItIsDrawn) {
  play("ultimate");
  for (const QSize size : usual_sizes) {
    ui->resize(size);
    const desktop::Camera& camera = ui->board().camera();
    for (int index = 0; index < 81; ++index) {
      const Cell at = Size{9, 9}.cell_at(index);
      const QRectF rect = camera.rect_of(at).adjusted(1, 1, -1, -1);
      EXPECT_TRUE(camera.cell_at(rect.topLeft()) == at && camera.cell_at(rect.bottomRight()) == at);
    }
  }
}

TEST_F(Resizing, F11FillsTheScreenAndReturns) {
  ui->press("F11");
  EXPECT_EQ(ui->window().visibility(), QWindow::FullScreen);
  ui->press("F11");
  EXPECT_EQ(ui->window().visibility(), QWindow::Windowed);
}

TEST(HighDensityScreens, GetEveryPixel) {
  qputenv("QT_SCALE_FACTOR", "2");
  const TempFolder home;
  home.write("settings.json", R"({"animation": false, "sound": false})");
  const WindowDriver ui(home.path());
  if (ui.window().devicePixelRatio() != 2)
    GTEST_SKIP() << "it needs a process of its own, as ctest gives it";
  ui.click_each({"Classic", "=players:1", "=sides", "=first:0", "Start"});
  ui.click_cells("b2");

  // Drawn small and scaled up, each edge of the cross would blur over three pixels or more.
  const QImage picture = ui.picture();
  const QPoint start = ui.point_in("b2", 0.12, 0.35) * 2;
  const QRgb cross = picture.pixel(ui.point_in("b2") * 2);
  int blurred = 0;
  for (QPoint at = start; at.x() < ui.point_in("b2", 0.88).x() * 2; at.rx() += 1) {
    blurred += picture.pixel(at) != picture.pixel(start) && picture.pixel(at) != cross ? 1 : 0;
  }
  EXPECT_GT(blurred, 0);
  EXPECT_LE(blurred, 4 * 2);
}

}  // namespace
}  // namespace noughts::test
