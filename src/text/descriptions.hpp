#pragma once

#include "base/message.hpp"
#include "play/points.hpp"
#include "play/series.hpp"
#include "records/record.hpp"

/// The words for games, players and results that every front end shares.
namespace noughts {

inline Message game_title(const Ruleset& rules) { return describe(rules).title; }

Message bot_title(Bot bot);
/// One line on how it plays.
Message bot_summary(Bot bot, const Ruleset& rules);
/// What beating it at `rules` is worth.
Message bot_reward(Bot bot, const Ruleset& rules);

/// "Ann", "Guest" or "Computer (hard)", which a screen calls "Bear".
Message player_title(const Player& player);
/// "Gomoku: Ann against Bear"
Message record_title(const Record& record);
/// "Ann (X)", "X" or "Computer (O, hard)". A screen leaves the brackets out.
Message player_label(const Player& player, Mark mark);

/// "the top left board"
Message board_name(Square board);

/// Whose turn it is, or who has won, and how.
Message describe_position(const Position& position);
/// The cells that the side to move may not play, and why. Empty if there are none.
Message describe_fouls(const Position& position);
/// "b2, X" or "b2, empty", for someone who cannot see the board.
Message describe_cell(const Position& position, Cell cell);

Message points_label(int points);
Message moves_label(std::size_t moves);
Message explain(Unrated reason);

/// "X won by resignation", "unfinished" and so on.
Message verdict_label(Verdict verdict);
/// "Ann won", or "Ann won on time".
Message victory_of(const Message& victor, Ending ending);
/// What to ask before deleting a saved game.
Message deletion_question(bool is_loss);

Message profile_deletion_question(const std::string& name);

/// The line after each game, such as "O wins. O: 3 X: 0". Scripts read it.
Message score_line(Outcome outcome, PerMark<int> points);
Message standings_line(const Series& standings, Seating seating);

}  // namespace noughts
