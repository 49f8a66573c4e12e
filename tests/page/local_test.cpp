#include <gmock/gmock.h>

#include "page/local_page.hpp"

namespace noughts::test {
namespace {

TEST_F(LocalPage, DoesNotSayYourTurnOfAnEarlierPosition) {
  start_against("Bunny");
  tab.play("b2");
  tab.settle();
  const std::string present = pieces(tab);
  EXPECT_EQ(tab.view().at("status"), "Your turn!");
  tab.press("Previous move");
  EXPECT_THAT(tab.view().value("status", ""), testing::StartsWith("Move 1 of 2"));
  EXPECT_FALSE(tab.view().contains("turn"));
  EXPECT_EQ(pieces(tab), "X b2 O ");
  tab.play("a2");
  EXPECT_EQ(pieces(tab), present) << "a tap only returns to the present";
}

TEST_F(LocalPage, DropsAMoveThatComesAfterAnUndo) {
  start_against("Bunny");
  tab.play("b2");
  const std::int64_t ticket = tab.errand("think");
  const Json job = tab.errands().at(ticket).at("job");
  tab.press("Undo");
  EXPECT_TRUE(tab.errands().empty());
  tab.think(ticket, job);
  EXPECT_EQ(pieces(tab), "X O ");
}

TEST_F(LocalPage, FollowsAnotherTabAndIgnoresATapOnTheBoardThatWas) {
  start_for_two();
  tab.play("b2");
  Tab second(browser, tab.route());
  second.play("a1");
  tab.play("c3");
  EXPECT_EQ(pieces(tab), "X b2 O a1 ");
  tab.play("c3");
  second.wake();
  EXPECT_EQ(pieces(second), "X b2 c3 O a1 ");
}

TEST_F(LocalPage, LeavesAGameThatAnotherTabHasDiscarded) {
  start_for_two();
  tab.play("b2");
  Tab second(browser, tab.route());
  for (const char* label : {"More", "Discard", "Discard"}) second.press(label);
  tab.play("a1");
  EXPECT_EQ(tab.route(), "");
  EXPECT_THAT(dump(tab.report().at("notices")), testing::HasSubstr("discarded in another window"));
}

TEST_F(LocalPage, JoinsTheNextGameOfASeriesWhereAnotherTabHasGotTo) {
  tab.go("#new/classic/two");
  tab.pick("How many games?", "Best of three");
  tab.press("Start");
  tab.play("a1 a2 b1 b2 c1");
  Tab second(browser);
  second.press("Continue");
  second.play("b2");
  tab.press("Next game");
  EXPECT_EQ(tab.route(), second.route());
  EXPECT_EQ(pieces(tab), pieces(second));
}

TEST_F(LocalPage, KeepsAGameWhoseNumberWasTakenWhileStorageWasFull) {
  start_for_two();
  browser.is_full = true;
  tab.play("b2 a1");
  browser.is_full = false;
  Tab second(browser, "#play");
  second.play("c3");
  ASSERT_EQ(second.route(), tab.route());
  tab.wake();
  EXPECT_EQ(pieces(Tab(browser, tab.route())), "X b2 O a1 ");
  EXPECT_EQ(pieces(Tab(browser, second.route())), "X c3 O ");
}

TEST_F(LocalPage, StoresWhatItCouldNotOnceThereIsRoom) {
  start_for_two();
  browser.is_full = true;
  tab.play("b2 a1");
  browser.is_full = false;
  tab.wake();
  EXPECT_EQ(pieces(Tab(browser, tab.route())), "X b2 O a1 ");
}

TEST_F(LocalPage, SaysAtTheFieldWhyABoardIsImpossible) {
  tab.go("#new/custom");
  tab.press("Width", "3");
  tab.press("Height", "3");
  tab.press("How many in a row", "5");
  tab.press("Start");
  EXPECT_EQ(tab.control("How many in a row").value("problem", ""),
            "The number in a row must be 2 to 64, and at most the longer side, here 3.");
}

}  // namespace
}  // namespace noughts::test
