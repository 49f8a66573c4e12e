#include <QQuickItem>
#include <QQuickWindow>
#include <set>

#include <qtestmouse.h>
#include <qtestsupport_core.h>

#include "support/with_window.hpp"

namespace noughts::test {
namespace {

constexpr const char* x_red = "#d92d36";
constexpr const char* o_blue = "#1f66d6";
constexpr const char* marker = "#e08a00";
constexpr const char* focus = "#7a2fe0";

class Looks : public WithWindow {
 protected:
  std::string in(std::string_view cell, double across = 0.5, double down = 0.5) const {
    return ui->colour_at(ui->point_in(cell, across, down));
  }

  std::set<std::string> colours_in(const QRect& area) const {
    const QImage part = ui->picture().copy(area);
    std::set<QRgb> values;
    for (int y = 0; y < part.height(); ++y) {
      for (int x = 0; x < part.width(); ++x) values.insert(part.pixel(x, y));
    }
    std::set<std::string> names;
    for (const QRgb value : values) names.insert(QColor(value).name().toStdString());
    return names;
  }

  bool shows(std::string_view cell, const std::string& colour) const {
    return colours_in({ui->point_in(cell, 0, 0), ui->point_in(cell, 1, 1)}).contains(colour);
  }

  bool shows(const QQuickItem& item, const std::string& colour, int margin = 0) const {
    return colours_in(item.mapRectToScene(item.boundingRect())
                          .toRect()
                          .adjusted(-margin, -margin, margin, margin))
        .contains(colour);
  }

  void turn_animation_on() const {
    ui->sign_in("Ann");
    ui->click("Settings");
    ui->click("On");
  }
};

TEST_F(Looks, EachThemeHasItsBackgroundLinesAndPieces) {
  struct Theme {
    const char* name;
    const char* background;
    const char* lines;
    const char* human;
    const char* computer;
  };
  ui->sign_in("Ann");
  ui->start("Classic", {"random", "Which mark is yours?/O", "Who begins?/O"});
  ui->click_cells("b2");
  const std::string text = ui->text();
  const std::string reply = text.substr(text.find(", X\n") - 2, 2);
  const std::string empty = reply == "a1" ? "c1" : "a1";

  // In the forest, the yellow is the flower's heart and the red is the fruit.
  for (const Theme& theme : {Theme{"Forest", "#d9f2c9", "#17491f", "#ffc928", "#ec2f3f"},
                             Theme{"High Contrast", "#505050", "#d3d3d3", "#000000", "#ffffff"},
                             Theme{"Classic", "#ffffff", "#000000", o_blue, x_red}}) {
    ui->click(QString("Theme/") + theme.name);
    EXPECT_EQ(in(empty), theme.background);
    EXPECT_EQ(in("b2", 0, 0.5), theme.lines);
    EXPECT_TRUE(shows("b2", theme.human) && !shows("b2", theme.computer)) << theme.name;
    EXPECT_TRUE(shows(reply, theme.computer) && !shows(reply, theme.human)) << theme.name;
    EXPECT_TRUE(shows(ui->object("oPiece"), theme.human) &&
                shows(ui->object("xPiece"), theme.computer));
    EXPECT_EQ(ui->text(), text) << "the game is untouched";
  }
}

TEST_F(Looks, WithTwoPlayersXTakesTheHumansLookAndFillsItsCell) {
  play("Classic", "Two");
  ui->click_cells("a1 b2 c3");
  ui->click("High Contrast");
  EXPECT_EQ(in("a1", 0.05, 0.95), "#000000");
  EXPECT_EQ(in("b2", 0.05, 0.95), "#ffffff");
}

TEST_F(Looks, TheClassicBoardIsFourLines) {
  play("Classic", "Two");
  const QImage picture = ui->picture();
  const auto lines_crossed = [&](QPoint from, QPoint to, QPoint step) {
    int lines = 0;
    for (QPoint at = from - (step * 3); at != to + (step * 3); at += step) {
      lines += picture.pixel(at) == 0xFF000000 && picture.pixel(at - step) != 0xFF000000 ? 1 : 0;
    }
    return lines;
  };
  EXPECT_EQ(lines_crossed(ui->point_in("a1", 0), ui->point_in("c1", 1), {1, 0}), 2);
  EXPECT_EQ(lines_crossed(ui->point_in("a3", 0.5, 0), ui->point_in("a1", 0.5, 1), {0, 1}), 2);
}

TEST_F(Looks, PlayersPickTheColoursOfTheMarks) {
  ui->sign_in("Ann");
  ui->click("Settings");
  ui->click("Colour of X in the Classic theme/green");
  ui->fill("Colour of O in the Classic theme/Any colour, as #rrggbb", "#123456");
  ui->click("Back");
  ui->start("Classic", {"Two"});
  ui->click_cells("a1 b2");
  EXPECT_TRUE(shows(ui->object("board"), "#178a3a") && shows(ui->object("board"), "#123456"));
}

TEST_F(Looks, ButtonsAreFlatAndInvertUnderTheMouse) {
  ui->sign_in("Ann");
  for (const auto& [name, face, ink] :
       {std::tuple{"Settings", "#e6e8ef", "#16181d"}, {"Play now", "#1f5fd0", "#ffffff"}}) {
    const QQuickItem& button = ui->item(name);
    const QRect edge =
        button.mapRectToScene({button.width() - 14, 10, 6, button.height() - 20}).toRect();
    EXPECT_EQ(colours_in(edge), std::set<std::string>{face});
    ui->hover(ui->centre_of(name));
    EXPECT_EQ(colours_in(edge), std::set<std::string>{ink});
    EXPECT_EQ(button.property("ink").value<QColor>(), QColor(face));
  }
}

TEST_F(Looks, TheFocusShowsForTheKeyboardOnly) {
  play("Classic", "Two");
  EXPECT_FALSE(shows("b2", focus));
  ui->press("Up");
  EXPECT_TRUE(shows("b3", focus) && !shows("b1", focus));
  ui->press("Tab");
  EXPECT_TRUE(shows(*ui->window().activeFocusItem(), focus, 4) && !shows("b3", focus));
}

TEST_F(Looks, TheLastMoveIsMarkedAndALineJoinsTheWinningCells) {
  play("Classic", "Two");
  ui->click_cells("a1 a3 b1 b3");
  EXPECT_TRUE(shows("b3", marker) && !shows("b1", marker));
  ui->click_cells("c1");
  EXPECT_EQ(in("a1", 1), marker);
  EXPECT_EQ(in("b1", 1), marker);
  EXPECT_FALSE(ui->object("confetti").property("flying").toBool()) << "animation is off";
}

TEST_F(Looks, TheLogoAnimatesInAndAWinThrowsConfettiAndThenAllIsStill) {
  turn_animation_on();
  QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, ui->centre_of("Back"));
  const auto progress = [&] { return ui->object("logo").property("progress").toDouble(); };
  EXPECT_LT(progress(), 1);
  WindowDriver::wait_until([&] { return progress() == 1; });
  ui->settle();

  ui->start("Classic", {"Two"});
  ui->click_cells("a1 a3 b1 b3 c1");
  const QQuickItem& confetti = ui->object("confetti");
  WindowDriver::wait_until([&] { return shows(confetti, "#3fae49"); });
  WindowDriver::wait_until([&] { return !confetti.property("flying").toBool(); });
  EXPECT_FALSE(shows(confetti, "#3fae49"));

  QTest::qWait(100);
  int frames = 0;
  const QObject watcher;
  QObject::connect(&ui->window(), &QQuickWindow::afterAnimating, &watcher, [&] { ++frames; });
  QTest::qWait(300);
  EXPECT_EQ(frames, 0);
}

TEST_F(Looks, UltimateShowsWhereToPlayWhereAMoveSendsAndWhoWonABoard) {
  play("Ultimate", "Two");
  ui->click_cells("i2 i4 i3 i7");
  EXPECT_EQ(in("g1"), "#fff1bf");
  EXPECT_EQ(in("e5"), "#ffffff");
  ui->hover(ui->point_in("h2"));
  EXPECT_TRUE(shows("d5", focus) && !shows("a5", focus));

  ui->click_cells("i1 g1");
  EXPECT_EQ(in("h2"), x_red) << "the middle of the big mark, on an empty cell";
  EXPECT_THAT(ui->text(),
              AllOf(HasSubstr("which is closed"), HasSubstr("\nO to move, in any open board.")));
}

TEST_F(Looks, ABoardDrawnAtRandomCarriesADie) {
  play("9 in 1", "Two");
  ui->click_cells("i2 i4 i3 i7");
  EXPECT_FALSE(shows(ui->object("board"), "#16181d"));
  ui->click_cells("i1");
  EXPECT_TRUE(shows(ui->object("board"), "#16181d"));
  EXPECT_THAT(ui->text(), HasSubstr("was drawn at random"));
}

}  // namespace
}  // namespace noughts::test
