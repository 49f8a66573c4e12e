#pragma once

#include <functional>
#include <string>

#include "cli/console/console.hpp"
#include "cli/game/display.hpp"
#include "session/local_session.hpp"

namespace noughts::cli {

/// Plays a local session: shows what it says, and passes on what is typed.
class LocalGame {
 public:
  LocalGame(Console& console, Transcript& transcript, LocalSession& session)
      : console_(&console),
        transcript_(&transcript),
        session_(&session),
        display_(console, transcript, session) {}

  /// Returns when the players ask for the menu. Throws `Leaving` when they quit.
  void play();
  /// Only the game that is open.
  void play_once();

 private:
  /// However `games` ends, the game is stored.
  void keep_safe(const std::function<void()>& games);
  void play_game();
  /// Returns once the game has changed, or the menu is wanted.
  void take_turn();
  /// Returns whether the turn is over.
  Result<bool> obey(const std::string& answer);
  Result<bool> act(Action action);
  /// False if the session has not asked for any.
  bool do_its_thinking();
  /// Asks what comes after a game, and sets it up. False for the menu.
  bool ask_to_play_on();
  void say_where_it_stands();
  void show_help();

  Console* console_;
  Transcript* transcript_;
  LocalSession* session_;
  Display display_;
  bool wants_menu_ = false;
};

}  // namespace noughts::cli
