#pragma once

#include <optional>

#include "cli/console/console.hpp"
#include "online/client/game_request.hpp"
#include "online/client/home_server.hpp"

/// The questions that lead to an online game. Each returns none if the player goes back.
namespace noughts::cli {

/// The one that was last typed into a menu, here or in the desktop app.
std::optional<client::Server> last_server(const Settings& settings);

std::optional<client::GameRequest> ask_to_invite(Console& console, const client::HomeServer& home);
std::optional<client::GameRequest> ask_to_join(Console& console);
std::optional<client::GameRequest> ask_to_create(Console& console);
std::optional<client::GameRequest> choose_seat(Console& console);

}  // namespace noughts::cli
