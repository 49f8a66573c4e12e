#pragma once

#include <gmock/gmock.h>

#include "page/tab.hpp"

namespace noughts::test {

class LocalPage : public testing::Test {
 protected:
  void start_for_two(const std::string& game = "classic", const char* series = "One game") {
    tab.go("#new/" + game + "/two");
    tab.pick("How many games?", series);
    start_as(0);
  }

  /// `side` is 0 for X and 1 for O. The person begins.
  void start_against(const char* opponent, const std::string& game = "classic", int side = 0) {
    tab.go("#new/" + game);
    tab.pick("Which opponent?", opponent);
    start_as(side);
  }

  void sign_in(const std::string& name) {
    tab.go("#players");
    tab.act("nickname", name);
    tab.act("sign-in");
  }

  /// Answers the computer's job with that move.
  void reply_with(const std::string& cell) {
    const std::int64_t pause = tab.errand("wait");
    const Json reason{{"count", 0}, {"verbatim", ""}};
    tab.reply(tab.errand("think"), {{"cell", cell}, {"reason", reason}});
    tab.reply(pause, Json::object());
  }

  /// The person's moves and the computer's, in turn.
  void play_both(std::initializer_list<const char*> cells) {
    bool is_own = true;
    for (const char* cell : cells) {
      is_own ? tab.play(cell) : reply_with(cell);
      is_own = !is_own;
    }
  }

  static std::string pieces(const Tab& shown) {
    const Json& board = shown.view().at("board");
    return "X " + board.value("x", "") + "O " + board.value("o", "");
  }

  Browser browser;
  Tab tab{browser};

 private:
  void start_as(int side) {
    tab.press("Who begins?");
    tab.act("mark", std::to_string(side));
    tab.act("first", std::to_string(side));
    tab.press("Start");
  }
};

}  // namespace noughts::test
