#pragma once

#include <optional>

#include <gmock/gmock.h>

#include "desktop/app.hpp"
#include "store/store.hpp"
#include "support/app_user.hpp"
#include "support/helpers.hpp"

namespace noughts::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The app with no window, on a data folder of its own, where Ann was the last player.
class WithApp : public testing::Test {
 protected:
  WithApp() { reopen_with(R"({"player": "Ann"})"); }

  void reopen() {
    ann.reset();
    ann.emplace(home.path());
  }

  void reopen_with(std::string_view settings) {
    ann.reset();
    home.write("settings.json", settings);
    reopen();
  }

  Json settings() const { return Json::parse(contents(home / "settings.json")); }
  std::vector<ListedGame> saved_games() const { return Store(home.path()).list_games(9).value(); }

  TempFolder home;
  std::optional<AppUser> ann;
};

}  // namespace noughts::test
