#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/board/board_view.hpp"
#include "cli/game/transcript.hpp"
#include "session/session.hpp"

namespace noughts::cli {

Message move_prompt(const Position& position);
/// The same, or the question of swap2 where a choice is due.
Message turn_prompt(const Game& game);
std::optional<Action> choice_meant(const Console& console, std::string_view answer);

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
  /// Once for each step of swap2, to whoever must take it.
  void explain_opening();
  /// Led by the two clocks, if the game has them.
  std::string with_clocks(const Message& prompt) const;
  /// The goal, and the words that every game has, round those of this one.
  void show_help(const std::vector<HelpLine>& commands);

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
  Message told_opening_;
};

}  // namespace noughts::cli
