#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/board/board_view.hpp"
#include "cli/game/transcript.hpp"
#include "session/session.hpp"

namespace noughts::cli {

Message move_prompt(const Position& position);

struct HelpLine {
  Message word;
  Message meaning;
};

/// Shows a session on the console and in the transcript.
class Display {
 public:
  Display(Console& console, Transcript& transcript, Session& session)
      : console_(&console), transcript_(&transcript), session_(&session) {}

  /// A result comes with its board.
  void relay_notices();
  /// To the console and the transcript.
  void announce(const Message& text);

  void show_board(std::optional<Cell> focus = {}) {
    cli::show_board(*console_, session_->screen().board, focus);
  }
  /// The board round `cell`, which may be empty.
  Result<> look_at(std::string_view cell);
  /// The first time, with the goal of the game.
  void show_status(const Message& status);
  /// The goal, and the words that every game has, round those of this one.
  void show_help(const std::vector<HelpLine>& own);

  /// For a player who has just played this game.
  void skip_goal() { has_told_goal_ = true; }

  void record_board();
  /// Ends the transcript of a game that has its result.
  void close_record();

 private:
  Message goal() const { return describe(session_->game().setup().rules).goal; }

  Console* console_;
  Transcript* transcript_;
  Session* session_;
  bool has_told_goal_ = false;
  Message told_stakes_;
};

}  // namespace noughts::cli
