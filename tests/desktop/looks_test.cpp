#include <QQuickItem>
#include <set>

#include <qtestsupport_core.h>

#include "desktop/board/board_item.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

class Looks : public WithWindow {
 protected:
  QVariantMap look() const { return ui->app().report()["look"].toMap(); }

  std::string colour(const char* name) const {
    return look()["colours"].toMap()[name].toString().toStdString();
  }

  std::string of(const char* mark, const char* part = "colour") const {
    return look()["pieces"].toMap()[mark].toMap()[part].toString().toStdString();
  }

  std::string in(std::string_view cell, double across = 0.5, double down = 0.5) const {
    return ui->colour_at(ui->point_in(cell, across, down));
  }

  /// Inside a tile, and clear of its piece.
  std::string ground(std::string_view cell) const { return in(cell, 0.5, 0.11); }

  bool shows(const QRect& area, const std::string& wanted) const {
    const QImage part = ui->picture().copy(area);
    const QRgb value = QColor(QString::fromStdString(wanted)).rgb();
    for (int y = 0; y < part.height(); ++y) {
      for (int x = 0; x < part.width(); ++x) {
        if (part.pixel(x, y) == value) return true;
      }
    }
    return false;
  }

  bool shows(std::string_view cell, const std::string& wanted) const {
    return shows({ui->point_in(cell, 0, 0), ui->point_in(cell, 1, 1)}, wanted);
  }

  /// The left edge of that small board, where its frame would be.
  QRect edge_of(int digit) const {
    const QRectF plate = ui->board().camera().rect_of(Square(digit));
    return ui->board().mapRectToScene({plate.left() - 4, plate.top() + 30, 8, 90}).toRect();
  }
};

TEST_F(Looks, EachThemeColoursTheWindowTheBoardAndTheStatus) {
  play("classic");
  ui->click_cells("a1 b2");
  std::set<std::string> pages;
  for (const char* theme : {"Dark", "High Contrast", "Forest", "Classic"}) {
    ui->click_each({"More", QString("Theme/") + theme, "Close"});
    ui->hover({1, 1});
    pages.insert(colour("page"));
    EXPECT_EQ(ui->colour_at({2, 2}), colour("page")) << theme;
    EXPECT_EQ(in("c3"), colour("cell")) << theme;
    EXPECT_TRUE(shows("c3", colour("cellEdge"))) << theme;
    EXPECT_TRUE(shows("a1", of("x")) && !shows("a1", of("o"))) << theme;
    EXPECT_TRUE(shows("b2", of("o")) && !shows("b2", of("x"))) << theme;
    EXPECT_TRUE(shows(ui->rect_of("=status"), of("x"))) << theme;
    EXPECT_TRUE(shows(ui->rect_of("=player:x"), of("x"))) << theme;
  }
  EXPECT_EQ(pages.size(), 4U);
}

TEST_F(Looks, AGhostFollowsThePointerAndTheLastMoveIsTinted) {
  play("classic");
  ui->click_cells("a1 b2");
  EXPECT_EQ(ground("b2"), of("o", "tint"));
  EXPECT_EQ(ground("a1"), colour("cell"));
  ui->hover(ui->point_in("c3"));
  EXPECT_THAT(in("c3"), Not(testing::AnyOf(colour("cell"), of("x"))));
}

TEST_F(Looks, WinningCellsLightUpAndTheRestFade) {
  play("classic");
  ui->click_cells("a1 a3 b1 b3 c1");
  for (const char* cell : {"a1", "b1", "c1"}) {
    EXPECT_EQ(ground(cell), colour("main"));
    EXPECT_EQ(in(cell), of("x", "onWin")) << "no line hides it";
  }
  EXPECT_FALSE(shows("a3", of("o")));
  EXPECT_FALSE(ui->has("=confetti")) << "animation is off";
  const auto size_of = [](const QQuickItem* text) {
    return text->property("font").value<QFont>().pixelSize();
  };
  EXPECT_EQ(std::ranges::max(ui->shown(), {}, size_of), &ui->item("=headline"));
}

TEST_F(Looks, UltimateShowsWhereToPlayWhereAMoveSendsAndWhoWonABoard) {
  play("ultimate");
  ui->click_cells("i2 i4 i3 i7");
  EXPECT_EQ(in("g1"), of("x", "tint"));
  EXPECT_EQ(in("e5"), colour("cell"));
  EXPECT_TRUE(shows(edge_of(9), of("x")) && !shows(edge_of(5), of("x")));
  ui->hover(ui->point_in("h2"));
  EXPECT_TRUE(shows(edge_of(5), of("o")) && !shows(edge_of(4), of("o")));

  ui->click_cells("i1");
  EXPECT_EQ(in("h2"), of("x")) << "the middle of the large piece, on an empty cell";
  EXPECT_EQ(in("g2", 0.1), of("x", "tint"));

  ui->click_cells("e5");
  ASSERT_TRUE(shows(edge_of(5), of("x")));
  ui->click_each({"Resign", "=confirm"});
  EXPECT_FALSE(shows(edge_of(5), of("x"))) << "nothing is left to play";
}

TEST_F(Looks, ABoardDrawnAtRandomCarriesADie) {
  play("nine-in-one");
  ui->click_cells("i2 i4 i3 i7");
  EXPECT_FALSE(shows(ui->rect_of("=board"), colour("ink"))) << "the colour of its spots";
  ui->click_cells("i1");
  EXPECT_TRUE(shows(ui->rect_of("=board"), colour("ink")));
}

TEST_F(Looks, FiveInARowHasStonesOnWoodOrElseTiles) {
  play("gomoku");
  ui->click_cells("h8 i9 a1");
  EXPECT_EQ(in("c3", 0.2, 0.2), colour("wood"));
  EXPECT_LT(QColor(in("h8").c_str()).lightness(), 80);
  EXPECT_GT(QColor(in("i9").c_str()).lightness(), 200);
  EXPECT_TRUE(shows("a1", colour("main")) && !shows("h8", colour("main")));
  EXPECT_FALSE(shows("h8", "#ffffff"));
  ui->click_each({"More", "=numbers", "Close"});
  EXPECT_TRUE(shows("h8", "#ffffff")) << "its number";
  ui->click_each({"More", "=stones", "Close"});
  EXPECT_EQ(in("c3"), colour("cell"));
  EXPECT_EQ(in("h8"), of("x"));
}

TEST_F(Looks, AHintShowsUntilTheNextMove) {
  play("classic");
  ui->click_cells("a3 b2 b3");
  ui->click("Hint");
  EXPECT_TRUE(shows("c3", colour("advice")));
  ui->click_cells("a1");
  EXPECT_FALSE(shows("c3", colour("advice")));
}

TEST_F(Looks, TheFocusShowsForTheKeyboardOnly) {
  play("classic");
  EXPECT_FALSE(shows("b2", colour("focus")));
  ui->press("Up");
  EXPECT_TRUE(shows("b3", colour("focus")) && !shows("b1", colour("focus")));
  ui->press("Tab");
  const QRect button = ui->rect_of(ui->focused().c_str());
  EXPECT_TRUE(shows(button.adjusted(-4, -4, 4, 4), colour("focus")));
  EXPECT_FALSE(shows("b3", colour("focus")));
}

TEST_F(Looks, ANameIsNotMarkup) {
  ui->click("Ann");
  ui->type("<b>Ola</b>");
  ui->press("Return");
  for (const QQuickItem* item : ui->shown()) {
    if (!item->inherits("QQuickText")) continue;
    EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText);
  }
  EXPECT_THAT(ui->text(), HasSubstr("<b>Ola</b>"));
}

TEST_F(Looks, AWinThrowsConfettiAndCountsItsPointsAndThenAllIsStill) {
  ui->click_each({"Settings", "Animation", "Menu"});
  play("classic", "Bunny");
  Random random(1);
  while (!ui->has("=points")) {
    ui->has("=ending") ? ui->click("Play again") : ui->click_cells(good_move(*ui, classic, random));
  }
  const QQuickItem& confetti = ui->item("=confetti");
  WindowDriver::wait_until([&] {
    return !confetti.property("flying").toBool() && ui->focused() == "Play again" &&
           ui->item("=points").property("text") == "+10 points";
  });

  int frames = 0;
  const QObject watcher;
  QObject::connect(&ui->window(), &QQuickWindow::afterAnimating, &watcher, [&] { ++frames; });
  WindowDriver::wait_until([&] {
    frames = 0;
    QTest::qWait(700);
    return frames == 0;
  });
}

}  // namespace
}  // namespace noughts::test
