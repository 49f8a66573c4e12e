#pragma once

#include <chrono>
#include <string_view>

#include <gtest/gtest.h>

#include "console/controls.hpp"
#include "firmware/screen_reader.hpp"

namespace noughts::kit {

using namespace std::chrono_literals;

/// The real image on the emulated kit, not yet switched on.
class KitTest : public testing::Test {
 protected:
  void switch_on() { kit.run_until_quiet(300ms); }

  /// Keys as in `key_code`; spaces are for the reader. It waits for the drawing, and no longer.
  void press(std::string_view keys) {
    for (const char key : keys) {
      if (key == ' ') continue;
      kit.tap(key_code(key).value());
      kit.run_until_quiet(10ms);
    }
  }

  /// Passes the intro, and answers the menu's two questions with `choices`.
  void start_game(std::string_view choices) {
    switch_on();
    press("e");
    press(choices);
  }

  bool shows(std::string_view text) const { return says(kit.picture(), text); }
  std::string marks() const { return large_marks(kit.picture()); }

  void TearDown() override {
    // An interrupt may not have come at the deepest moment, so there must be room for one more.
    constexpr Word spare = 160;
    EXPECT_LE(kit.peak_stack() + spare, image.stack_top() - ram_start);
    RecordProperty("peak_stack", static_cast<int>(kit.peak_stack()));
  }

  Image image = Image::load(NOUGHTS_IMAGE);
  Kit kit{image};
};

}  // namespace noughts::kit
