#pragma once

#include <optional>

#include "cli/console.hpp"
#include "remote/errand.hpp"
#include "remote/home_server.hpp"

/// The questions that lead to an online game. Each returns none if the player goes back.
namespace noughts::cli {

/// The one that was last typed into a menu, here or in the desktop app.
std::optional<remote::Server> last_server(const Settings& settings);

std::optional<remote::Errand> ask_to_invite(Console& console, const remote::HomeServer& home);
std::optional<remote::Errand> ask_to_join(Console& console);
std::optional<remote::Errand> ask_to_create(Console& console);
std::optional<remote::Errand> choose_seat(Console& console);

}  // namespace noughts::cli
