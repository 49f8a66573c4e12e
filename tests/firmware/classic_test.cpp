#include <numeric>
#include <utility>

#include "firmware/kit_fixture.hpp"

namespace noughts::kit {
namespace {

class KitClassic : public KitTest {
 protected:
  void SetUp() override { start_game("1 1"); }

  /// The places on the board that get any pixel while `keys` are pressed.
  std::string places_redrawn_by(std::string_view keys) {
    const std::vector<int> before = kit.display().writes();
    press(keys);
    std::string places;
    for (int y = 0; y < Picture::height; ++y) {
      for (int x = 0; x < Picture::width; ++x) {
        const std::size_t index = Picture::index(x, y);
        if (kit.display().writes()[index] == before[index] || place_at(x, y) == 0) continue;
        const std::string digit = std::to_string(place_at(x, y));
        if (places.find(digit) == std::string::npos) places += digit;
      }
    }
    return places;
  }

  int pixels_sent() const {
    return std::accumulate(kit.display().writes().begin(), kit.display().writes().end(), 0);
  }

  /// The contact chatters for 12 ms, unevenly, before it stays `down`.
  void bounce_to(unsigned code, bool down) {
    bool contact = down;
    for (const Time span : {300us, 200us, 1500us, 500us, 4100us, 4400us, 700us, 300us}) {
      kit.set_key(code, std::exchange(contact, !contact));
      kit.run_for(span);
    }
    kit.set_key(code, down);
  }
};

TEST_F(KitClassic, OBeginsAndTurnsAlternate) {
  EXPECT_EQ(marks(), "... ... ...");
  EXPECT_TRUE(shows("Player O turn"));
  EXPECT_FALSE(shows("Player X turn"));

  press("3");
  EXPECT_EQ(marks(), "..O ... ...");
  EXPECT_TRUE(shows("Player X turn"));
  EXPECT_FALSE(shows("Player O turn"));

  press("4");
  EXPECT_EQ(marks(), "..O X.. ...");
  EXPECT_TRUE(shows("Player O turn"));
}

TEST_F(KitClassic, OWins) {
  press("1 4 2 5");
  EXPECT_EQ(struck_places(kit.picture()), "");
  press("3");
  EXPECT_EQ(marks(), "OOO XX. ...");
  EXPECT_TRUE(shows("Player O Win"));
  EXPECT_EQ(struck_places(kit.picture()), "123");
}

TEST_F(KitClassic, XWins) {
  press("1 3 2 5 9 7");
  EXPECT_EQ(marks(), "OOX .X. X.O");
  EXPECT_TRUE(shows("Player X Win"));
  EXPECT_EQ(struck_places(kit.picture()), "357");
}

TEST_F(KitClassic, AWinOnTheNinthMoveIsNoDraw) {
  press("1 2 3 5 4 6 8 9 7");
  EXPECT_EQ(marks(), "OXO OXX OOX");
  EXPECT_TRUE(shows("Player O Win"));
  EXPECT_FALSE(shows("DRAW"));
  EXPECT_EQ(struck_places(kit.picture()), "147");
}

TEST_F(KitClassic, AFullBoardWithoutALineIsADraw) {
  press("5 1 9 3 2 8 7 4 6");
  EXPECT_EQ(marks(), "XOX XOO OXO");
  EXPECT_TRUE(shows("DRAW"));
  EXPECT_EQ(struck_places(kit.picture()), "");
}

TEST_F(KitClassic, ATakenCellShowsTryAgainForOneSecondAndTheTurnStays) {
  press("5");
  const Picture before = kit.picture();
  const Time pressed_at = kit.now();
  press("5");
  EXPECT_TRUE(shows("TRY AGAIN"));
  EXPECT_EQ(marks(), "... .O. ...");

  press("e");  // A spare key neither ends the message nor prolongs it.
  kit.run_for(pressed_at + 1000ms - kit.now());
  EXPECT_TRUE(shows("TRY AGAIN"));
  kit.run_for(100ms);
  EXPECT_TRUE(kit.picture() == before);

  press("1");
  EXPECT_EQ(marks(), "X.. .O. ...");
}

TEST_F(KitClassic, AMoveNeedNotWaitForTryAgainToEnd) {
  press("5 5 1");
  EXPECT_EQ(marks(), "X.. .O. ...");
  EXPECT_TRUE(shows("Player O turn"));
}

TEST_F(KitClassic, ABouncingKeyCountsOnce) {
  // Each round meets the scan at another moment. A second count would show TRY AGAIN.
  for (const char key : std::string_view("5193")) {
    bounce_to(key_code(key).value(), true);
    kit.run_for(60ms);
    bounce_to(key_code(key).value(), false);
    kit.run_for(101ms);
    EXPECT_FALSE(shows("TRY AGAIN")) << key;
  }
  EXPECT_EQ(marks(), "X.X .O. ..O");
}

TEST_F(KitClassic, AHeldKeyCountsOnce) {
  kit.set_key(key_code('5').value(), true);
  kit.run_for(200ms);
  EXPECT_EQ(marks(), "... .O. ...");
  const int sent = pixels_sent();
  kit.run_for(3s);
  kit.set_key(key_code('5').value(), false);
  kit.run_for(200ms);
  EXPECT_EQ(pixels_sent(), sent);
}

TEST_F(KitClassic, AGlitchIsNoPress) {
  kit.set_key(key_code('5').value(), true);
  kit.run_for(10ms);
  kit.set_key(key_code('5').value(), false);
  kit.run_for(200ms);
  EXPECT_EQ(marks(), "... ... ...");
}

TEST_F(KitClassic, KeysPressedDuringTheDrawingAreKept) {
  for (const char key : std::string_view("m11519")) kit.tap(key_code(key).value());
  kit.run_until_quiet(10ms);
  EXPECT_EQ(marks(), "X.. .O. ..O");
}

TEST_F(KitClassic, AKeyStartsASecondGame) {
  const Picture first = kit.picture();
  press("1 2 5 3 9");
  ASSERT_EQ(struck_places(kit.picture()), "159");

  press("5");
  EXPECT_TRUE(shows("Player O turn"));
  // Only O's score, left of the board, may differ.
  int leftovers = 0;
  const Picture second = kit.picture();
  for (int y = 0; y < Picture::height; ++y) {
    for (int x = 56; x < Picture::width; ++x)
      leftovers += first.at(x, y) != second.at(x, y) ? 1 : 0;
  }
  EXPECT_EQ(leftovers, 0);

  press("1 2 3 5 4 8");
  EXPECT_EQ(marks(), "OXO OX. .X.");
  EXPECT_TRUE(shows("Player X Win"));
  EXPECT_EQ(kit.log().rfind("start: crystal"), kit.log().find("start: crystal"));
}

TEST_F(KitClassic, TheScoreAddsUpOverGames) {
  for (int game = 0; game < 4; ++game) press("1 4 2 5 3 e");
  EXPECT_TRUE(shows("12"));
}

TEST_F(KitClassic, TheMenuKeyWorksAtAnyTime) {
  for (const std::string_view keys : {"", "5 1", "5 5", "1 4 2 5 3"}) {
    press(keys);
    press("m");
    EXPECT_TRUE(shows("Who plays?")) << keys;
    press("1 1");
    EXPECT_EQ(marks(), "... ... ...") << keys;
  }
}

TEST_F(KitClassic, UndoTakesBackAMove) {
  press("u 5");
  const Picture before = kit.picture();
  press("1 u");
  EXPECT_TRUE(kit.picture() == before);
}

TEST_F(KitClassic, OnlyWhatChangedIsRedrawn) {
  int sent = pixels_sent();
  EXPECT_EQ(places_redrawn_by("5"), "5");
  EXPECT_LT(pixels_sent() - sent, Picture::width * Picture::height / 7);
  EXPECT_EQ(places_redrawn_by("7"), "7");

  sent = pixels_sent();
  press("a b c d e");
  kit.run_for(2s);
  EXPECT_EQ(pixels_sent(), sent);
}

}  // namespace
}  // namespace noughts::kit
