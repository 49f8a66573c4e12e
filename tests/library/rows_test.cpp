#include "library/browser.hpp"

namespace noughts::test {
namespace {

class StoredRows : public testing::Test {
 protected:
  StoredRows() {
    RowLibrary earlier(library_clock);
    save_in(earlier, anns_game(x_wins_classic));
    save_in(earlier, anns_game("a1"));
    earlier.enrol("Bo");
    stored = earlier.unsaved_rows();
  }

  void open_with(const std::string& key, const std::string& text) {
    stored[key] = text;
    ASSERT_TRUE(library.load(stored));
  }

  void expect_told_once_and_unchanged(const std::string& key) {
    const auto notices = library.take_notices();
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_THAT(render(notices[0]), HasSubstr("'" + key + "' is damaged"));
    EXPECT_FALSE(library.unsaved_rows().contains(key));
  }

  Rows stored;
  RowLibrary library{library_clock};
};

TEST_F(StoredRows, AMoveWritesOnlyItsGameAndTheCounters) {
  ASSERT_TRUE(library.load(stored));
  exported(library);
  EXPECT_EQ(library.unsaved_rows(), Rows{});
  continue_in(library, 2, "b2");
  EXPECT_THAT(library.unsaved_rows(),
              ElementsAre(testing::Key("game:0000000002"), testing::Key("meta")));
}

TEST_F(StoredRows, ADamagedGameIsPassedOverAndItsNumberIsNotUsed) {
  const std::string key = "game:0000000002";
  open_with(key, stored.at(key).value_or("").substr(0, 90));
  EXPECT_EQ(ids(library.list_games(9)), std::vector<GameId>{1});
  EXPECT_FALSE(library.delete_game(2));
  EXPECT_TRUE(library.rename_profile("Ann", "Anna"));
  EXPECT_EQ(save_in(library, anns_game("b2")).slot.id, 3);
  expect_told_once_and_unchanged(key);
}

TEST_F(StoredRows, AGameThatBreaksTheRulesIsDamaged) {
  const std::string key = "game:0000000001";
  std::string row = stored.at(key).value_or("");
  open_with(key, row.replace(row.find("c1"), 2, "c3"));
  EXPECT_FALSE(library.load_game(1));
  expect_told_once_and_unchanged(key);
}

TEST_F(StoredRows, WhatWouldChangeADamagedProfileFailsAsAWhole) {
  open_with("profile:Ann", R"({"name":"Ann","points":"lots"})");
  EXPECT_EQ(library.ranking(), (Scores{{"Bo", 0}}));
  SavedGame won = anns_game(x_wins_classic);
  EXPECT_THAT(error_of(library.save_game(won, 0, nullptr)), HasSubstr("cannot be changed"));
  EXPECT_FALSE(library.rename_profile("Bo", "Ann"));
  EXPECT_EQ(library.unsaved_rows(), Rows{});
  EXPECT_EQ(ids(library.list_games(9)), (std::vector<GameId>{2, 1}));
  expect_told_once_and_unchanged("profile:Ann");
}

TEST_F(StoredRows, WhatIsSoundCanBeExportedAndEarnsItsPointsElsewhere) {
  open_with("profile:Ann", "");
  RowLibrary elsewhere(library_clock);
  EXPECT_EQ(carry(library, elsewhere), std::pair(2, 2));
  EXPECT_EQ(elsewhere.ranking(), (Scores{{"Ann", 50}, {"Bo", 0}}));
  EXPECT_EQ(elsewhere.find_profile("Ann")->tallies, (Tallies{{{Bot::hard}, 1, 0, 0}}));
  expect_told_once_and_unchanged("profile:Ann");
}

TEST_F(StoredRows, DamagedCountersCostNoGame) {
  open_with("meta", "[");
  EXPECT_EQ(save_in(library, anns_game("b2")).slot.id, 3);
  continue_in(library, 2, "c3");
  EXPECT_EQ(ids(library.list_unfinished(9)), (std::vector<GameId>{2, 3}));
  expect_told_once_and_unchanged("meta");
}

TEST_F(StoredRows, OfANewerVersionAreNamedAndNeverWritten) {
  ASSERT_TRUE(library.load(stored));
  ASSERT_TRUE(library.enrol("Cy"));
  EXPECT_THAT(error_of(library.load({{"meta", R"({"version":2})"}})), HasSubstr("newer release"));
  EXPECT_THAT(error_of(library.enrol("Di")), HasSubstr("newer release"));
  EXPECT_FALSE(export_data(library, {}));
  EXPECT_EQ(library.unsaved_rows(), Rows{});
}

TEST(TwoTabs, ThatFinishOneGameScoreOnceAndKeepBoth) {
  Browser browser;
  SavedGame here = browser.in_tab(0, [](Library& tab) { return save_in(tab, anns_game("a1 a2")); });
  SavedGame there = browser.in_tab(1, [](Library& tab) { return tab.load_game(1).value(); });
  play(here.game, "b1 b2 c1");
  play(there.game, "b2 b1 c3");
  browser.in_tab(0, [&](Library& tab) { return save_in(tab, here); });
  browser.in_tab(1, [&](Library& tab) { return save_in(tab, there); });

  RowLibrary reloaded;
  ASSERT_TRUE(reloaded.load(browser.stored));
  EXPECT_EQ(reloaded.ranking(), (Scores{{"Ann", 50}}));
  EXPECT_EQ(reloaded.load_game(1)->record(), here.record());
  EXPECT_EQ(reloaded.load_game(2)->record(), there.record());
}

TEST(TwoTabs, WhatAFullStorageRefusedIsStoredOnceThereIsRoom) {
  Browser browser;
  browser.is_full = true;
  browser.in_tab(0, [](Library& tab) { return save_in(tab, anns_game(x_wins_classic)); });
  browser.is_full = false;
  browser.in_tab(0, [](Library& tab) { return tab.ranking(); });
  EXPECT_EQ(browser.in_tab(1, [](Library& tab) { return tab.ranking(); }), (Scores{{"Ann", 50}}));
}

TEST(TwoTabs, AnUnsavedGameThatTheOtherTabReplacesIsToldOf) {
  Browser browser;
  browser.is_full = true;
  browser.in_tab(0, [](Library& tab) { return save_in(tab, anns_game(x_wins_classic)); });
  browser.is_full = false;
  browser.in_tab(1, [](Library& tab) { return save_in(tab, anns_game("b2")); });
  const auto notices = browser.in_tab(0, [](Library& tab) { return tab.take_notices(); });
  ASSERT_EQ(notices.size(), 1U);
  EXPECT_THAT(render(notices[0]), HasSubstr("Another tab"));
}

}  // namespace
}  // namespace noughts::test
