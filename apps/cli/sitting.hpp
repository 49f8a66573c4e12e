#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/transcript.hpp"
#include "table/table.hpp"

namespace noughts::cli {

/// Plays at one table: shows what it says, and passes on what is typed.
class Sitting {
 public:
  Sitting(Console& console, Transcript& transcript, Table table)
      : console_(&console), transcript_(&transcript), table_(std::move(table)) {}

  /// Returns when the players ask for the menu. Throws `Leaving` when they quit.
  void play();

 private:
  void play_game();
  /// Returns once the game has changed.
  void take_turn();
  /// Returns whether the game has changed.
  Result<bool> obey(const std::string& answer);
  Result<bool> offer_draw();
  Result<> look_at(std::string_view cell);
  bool wants_more();
  void say_where_it_stands();

  void relay_notices();
  void show_board(std::optional<Cell> focus = std::nullopt);
  void record_board();
  void show_help();
  /// To the console and the transcript.
  void announce(const Message& text);

  Console* console_;
  Transcript* transcript_;
  Table table_;
};

}  // namespace noughts::cli
