#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "online/protocol/card.hpp"
#include "online/protocol/view.hpp"
#include "records/saved_game.hpp"
#include "screens/game_screen.hpp"

/// The words of online play.
namespace noughts {

/// When what was typed is neither a code nor a link.
Message code_advice();
/// Who can open an invitation's link.
Message reach_line(online::Reach reach);

/// "Ann (X) offers a draw."; to the one who made it, that it awaits an answer.
Message offer_line(online::Offer offer, const SavedGame& saved, std::optional<Mark> you);

/// "You have 2 days and 5 hours left to move.", with `left` of the deadline to go.
Message deadline_line(Mark of, Time left, const SavedGame& saved, std::optional<Mark> you);
/// That the game, or between two games the series, can be claimed after so many seconds.
Message claim_line(const Message& absent, std::int64_t seconds, bool is_series);
/// That the series went to `winner` because the other left it.
Message walkover_line(const SavedGame& saved, Mark winner);
/// "Your rating is now 1662 (+162).", or for a spectator both players'.
std::vector<Message> new_rating_lines(const online::Card& card, std::optional<Mark> you);

/// "Ann (X) says: Good game!"
Message saying_line(const SavedGame& saved, Mark speaker, const Message& words);
/// "Good game!"
Message phrase_text(online::Phrase phrase);
/// The setting that is "off" while the other players' phrases are muted.
inline constexpr const char* phrases_setting = "phrases";

/// After giving up or cancelling with no connection.
inline Message waiting_word_line() {
  return message("The connection is lost. Noughts will tell the server as soon as it can.");
}
inline Message lost_connection_line() {
  return message("The connection is lost. The game is kept, and Noughts goes on trying.");
}
/// In place of a claim, when the other player is away.
inline Message unbegun_line() {
  return message("The game has not begun, so it can only be called off.");
}
/// A cancelled game is deleted, for both players.
Confirmation cancelling_question();

}  // namespace noughts
