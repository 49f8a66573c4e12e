#pragma once

#include <optional>

#include <gmock/gmock.h>

#include "support/window_driver.hpp"

namespace noughts::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The app on a data folder of its own, without animation. Any warning from Qt fails the test.
class WithWindow : public testing::Test {
 protected:
  WithWindow() {
    home.write("settings.json", R"({"animation": false})");
    reopen();
  }

  void TearDown() override {
    ui.reset();
    EXPECT_EQ(WindowDriver::take_warnings(), "");
  }

  void reopen() {
    ui.reset();
    ui.emplace(home.path());
  }

  /// Ann is X and begins; `opponent` is a computer player, or "Two" for two people.
  void play(const QString& game, const QString& opponent, const QStringList& more = {}) const {
    ui->sign_in("Ann");
    ui->start(game, QStringList{opponent, "Which mark is yours?/X", "Who begins?/X"} + more);
  }

  TempFolder home;
  std::optional<WindowDriver> ui;
};

}  // namespace noughts::test
