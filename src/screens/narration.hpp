#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "records/saved_game.hpp"
#include "screens/setup.hpp"
#include "text/descriptions.hpp"

/// What a session says, whether a front end prints it, shows it or speaks it.
namespace noughts {

struct Notice {
  enum class Kind : std::uint8_t {
    opening,  ///< Who plays what, before the first move.
    lot,      ///< The marks or the beginner, drawn at random.
    move,
    result,
    score,       ///< What the result means for the ranking and the series.
    opponent,    ///< Online: who has come or gone, and what they offer or answer.
    deadline,    ///< Online: who must move by when. The panel counts it down.
    phrase,      ///< Online: what a player says. Their card shows it.
    connection,  ///< Online: the connection was lost, or is back.
    refusal,     ///< Online: why the server refused a move or an action.
    warning,
  };

  Kind kind = Kind::move;
  Message text;
  bool is_on_the_board = false;  ///< Whoever sees the board need not read it.
};

/// What has happened since a front end last looked.
class Notices {
 public:
  void tell(Notice::Kind kind, const std::vector<Message>& lines) {
    for (const Message& line : lines) waiting_.push_back({kind, line});
  }
  void tell(const Event& event, const SavedGame& saved);
  std::vector<Notice> take() { return std::exchange(waiting_, {}); }

 private:
  std::vector<Notice> waiting_;
};

/// "Ann (X)"
inline Message player_label(const SavedGame& saved, Mark mark) {
  return player_label(saved.player(mark), mark);
}

std::vector<Message> narrate_lots(const Plan& plan, const SavedGame& saved);
std::vector<Message> narrate_opening(const SavedGame& saved);
/// Nothing for `Ended`, which `narrate_result` covers once the game is stored.
std::vector<Message> narrate(const Event& event, const SavedGame& saved);
std::vector<Message> narrate_result(const SavedGame& saved);
std::vector<Message> narrate_score(const SavedGame& saved, bool is_stored);

/// How a finished game ended.
Message result_line(const SavedGame& saved);
Message your_turn(const Position& position);
Message your_turn(const Game& game);
/// Whose turn it is and where they must play, or how the game ended.
Message status_line(const SavedGame& saved);
/// What the board holds before the first move.
Message start_line(const Prelude& prelude);
/// Where a replay stands once it has shown `moves`.
Message replay_line(const SavedGame& saved, std::size_t moves);
/// What this game is worth, or why it is worth nothing.
Message stakes_line(const SavedGame& saved);

}  // namespace noughts
