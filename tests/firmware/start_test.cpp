#include <fstream>

#include "firmware/kit_fixture.hpp"

namespace noughts::kit {
namespace {

using KitStart = KitTest;

TEST_F(KitStart, LogsEachStepAndShowsTheIntro) {
  switch_on();
  EXPECT_TRUE(kit.log().starts_with("Noughts "));
  EXPECT_EQ(kit.log().substr(kit.log().find('\n') + 1),
            "start: crystal\nstart: PLL\nstart: keypad\nstart: timer\nstart: display\n"
            "start: done\nPress any key\n");
  EXPECT_TRUE(shows("Noughts"));
  EXPECT_TRUE(shows("Press any key"));
  EXPECT_FALSE(shows("Who plays?"));
}

TEST_F(KitStart, NothingShowsBeforeTheIntroIsWhole) {
  while (kit.picture() == Picture{} && kit.now() < 1s) kit.run_for(10ms);
  const Picture first_seen = kit.picture();
  switch_on();
  EXPECT_TRUE(first_seen == kit.picture());
}

TEST_F(KitStart, TheMenuAsksWhoPlaysAndWhichGame) {
  switch_on();
  press("7");
  const Picture opponents = kit.picture();
  for (const auto* text : {"Two players", "Easy", "Medium", "Hard"})
    EXPECT_TRUE(shows(text)) << text;
  press("5 u m e");
  EXPECT_TRUE(kit.picture() == opponents);

  press("4");
  const Picture games = kit.picture();
  for (const auto* text : {"Classic", "Ultimate"}) EXPECT_TRUE(shows(text)) << text;
  press("3 9 u e");
  EXPECT_TRUE(kit.picture() == games);
  press("m");
  EXPECT_TRUE(kit.picture() == opponents);
}

TEST_F(KitStart, TheSelfTestShowsColourBars) {
  start_game("9");
  const Picture picture = kit.picture();
  EXPECT_EQ(picture.at(0, 0), 0xF800);
  EXPECT_EQ(picture.at(96, 30), 0x07E0);
  EXPECT_EQ(picture.at(160, 30), 0x001F);
  EXPECT_EQ(picture.at(224, 30), 0xFFFF);
  EXPECT_EQ(picture.at(319, 0), 0x0000);
}

TEST_F(KitStart, TheSelfTestShowsAndLogsEachKeysCode) {
  start_game("9");
  for (unsigned code = 0; code < 16; ++code) {
    kit.tap(code);
    kit.run_until_quiet(10ms);
    EXPECT_TRUE(kit.log().ends_with("key " + std::to_string(code) + "\n")) << code;

    // The grid on the left has every code all along.
    Picture readout = kit.picture();
    for (int y = 0; y < Picture::height; ++y) {
      std::fill_n(&readout.pixels[Picture::index(0, y)], 180, 0);
    }
    EXPECT_TRUE(says(readout, std::to_string(code))) << code;
  }
  press("m");
  EXPECT_TRUE(shows("Key code"));
  press("m");
  EXPECT_TRUE(shows("Who plays?"));
}

TEST_F(KitStart, AKeyHeldFromResetOpensTheSelfTest) {
  kit.set_key(14, true);
  switch_on();
  EXPECT_TRUE(shows("Key code"));
  EXPECT_TRUE(kit.log().ends_with("Self-test\nkey 14\n"));
}

TEST(KitManual, ItsPicturesAreWhatTheKitShows) {
  const std::string root = NOUGHTS_SOURCE;
  std::ifstream list(root + "/tools/kit/screens.txt");
  int pictures = 0;
  for (std::string name, keys; list >> name && std::getline(list, keys); ++pictures) {
    Kit kit(Image::load(NOUGHTS_IMAGE));
    play_keys(kit, keys);
    EXPECT_TRUE(kit.picture() ==
                load_png(fmt::format("{}/docs/images/firmware-{}.png", root, name)))
        << name << " has changed; if that is meant, run tools/kit/screenshots";
  }
  EXPECT_GT(pictures, 0);
}

}  // namespace
}  // namespace noughts::kit
