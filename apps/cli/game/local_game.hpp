#pragma once

#include <functional>
#include <string>

#include "cli/console/console.hpp"
#include "cli/game/display.hpp"
#include "table/table.hpp"

namespace noughts::cli {

/// Plays at one table: shows what it says, and passes on what is typed.
class LocalGame {
 public:
  LocalGame(Console& console, Transcript& transcript, Table table)
      : console_(&console),
        transcript_(&transcript),
        table_(std::move(table)),
        display_(console, transcript, table_) {}
  LocalGame(const LocalGame&) = delete;
  LocalGame& operator=(const LocalGame&) = delete;

  /// Returns when the players ask for the menu. Throws `Leaving` when they quit.
  void play();
  /// Only the game that is on the table.
  void play_once();

 private:
  /// However `games` ends, the table is stored.
  void keep_safe(const std::function<void()>& games);
  void play_game();
  /// Returns once the game has changed, or the menu is wanted.
  void take_turn();
  /// Returns whether the turn is over.
  Result<bool> obey(const std::string& answer);
  Result<bool> offer_draw();
  Result<bool> give_hint();
  /// Asks what comes after a game, and sets it up. False for the menu.
  bool deal_again();
  void say_where_it_stands();
  void show_help();

  Console* console_;
  Transcript* transcript_;
  Table table_;
  Display display_;
  bool wants_menu_ = false;
};

}  // namespace noughts::cli
