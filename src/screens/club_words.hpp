#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "online/protocol/club.hpp"
#include "online/protocol/view.hpp"
#include "screens/game_screen.hpp"

/// The words of accounts, ratings, the archive and the lobby.
namespace noughts {

/// To show before a password goes to `server` by plain http.
Confirmation unencrypted_warning(std::string_view server);
/// What to do with a recovery code.
Message recovery_advice();
Confirmation account_deletion_question(std::string_view name);
Message no_club_line();
Message closed_registration_line();
Message ended_session_line();

/// "Browser", or "Browser (this one)"
Message session_title(const online::SessionEntry& session);
/// "Signed in on 2026-12-25, last used on 2026-12-30"
Message session_line(const online::SessionEntry& session);

/// "2026-12-25"
Message date_label(std::int64_t unix_seconds);
/// "1520", or "1520?" while too few games have been played to be sure of it.
Message rating_label(int rating, int deviation);
Message rating_label(const online::Standing& standing);
/// "3 wins, 1 draw, 2 losses"
Message results_line(const online::Standing& standing);
/// What a graph shows: the ratings from the first on, thinned to `most` with both ends kept. Empty
/// before the first game.
std::vector<int> rating_course(const online::Standing& standing, std::size_t most);
Message games_label(int games);
/// "+12", "-8" or "0"
Message gain_label(int gain);
/// "3 days a move"
Message days_label(int days);

/// "Ann (1520) against Ola (1490)"; while a seat is free, "Ann (1520) wants to play".
Message card_title(const online::Card& card);
/// "Ann (1520) challenges you"
Message challenge_title(const online::Card& card);
/// "Gomoku, rated, 5 min + 3 s a move, game 2 of 3"
Message card_terms(const online::Card& card);
/// "Ann won on time" or "drawn"
Message card_result(const online::Card& card);
/// The mark of the member called `name`, if they are in it.
std::optional<Mark> mark_of(const online::Card& card, std::string_view name);

/// Whether one's own game goes no further until one moves or answers.
bool waits_for_you(const online::View& view);
/// How one's own game stands: "Your turn!", "Waiting for Ola" or "You gave up".
Message progress_line(const online::View& view);

}  // namespace noughts
