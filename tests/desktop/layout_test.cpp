#include <QQuickItem>

#include "support/layout_faults.hpp"
#include "support/with_window.hpp"

namespace noughts::test {
namespace {

using TourLeg = std::tuple<std::string, std::string>;

class EveryScreen : public testing::TestWithParam<TourLeg> {};

TEST_P(EveryScreen, FitsEverySizeWithoutAWarning) {
  const auto [part, language] = GetParam();
  take_tour(part.c_str(), "classic", language.c_str(),
            [](const QString& name, const WindowDriver& ui) {
              for (const QSize size : usual_sizes) {
                ui.resize(size);
                EXPECT_EQ(layout_faults(ui), "") << name.toStdString() << " at " << size.width();
              }
              ui.resize(usual_sizes[2]);
            });
  EXPECT_EQ(WindowDriver::take_warnings(), "");
}

std::vector<TourLeg> tour_legs() {
  std::vector<TourLeg> legs;
  for (const QString& part : tour_parts) {
    for (const char* language : {"en", "pl"}) legs.emplace_back(part.toStdString(), language);
  }
  return legs;
}

INSTANTIATE_TEST_SUITE_P(Tour, EveryScreen, testing::ValuesIn(tour_legs()), [](const auto& leg) {
  return std::get<0>(leg.param) + '_' + std::get<1>(leg.param);
});

using WindowLayout = WithWindow;

TEST_F(WindowLayout, AnOverlapAndAnOverflowWouldBeFound) {
  ui->item("Learn").setX(ui->item("My games").x());
  ui->item("Ann").setY(-100);
  EXPECT_THAT(layout_faults(*ui),
              AllOf(HasSubstr("overlap: Learn and My games"), HasSubstr("overflows: Ann")));
}

TEST_F(WindowLayout, TheMenuFitsALaptopWithoutScrolling) {
  ui->resize({1366, 768});
  EXPECT_LT(ui->rect_of("Today's puzzle").bottom(), 768 - 12);
}

TEST_F(WindowLayout, TheBoardIsTheLargestThingAndTheStatusStandsAboveIt) {
  play("ultimate", "Fox");
  for (const QSize size : usual_sizes) {
    ui->resize(size);
    const QRect board = ui->rect_of("=board");
    EXPECT_GT(board.height(), std::min(size.width(), size.height()) * 0.72);
    EXPECT_LT(ui->rect_of("=status").bottom(), board.top());
    EXPECT_LT(std::abs(ui->rect_of("=status").center().x() - board.center().x()), 40);
  }
}

}  // namespace
}  // namespace noughts::test
