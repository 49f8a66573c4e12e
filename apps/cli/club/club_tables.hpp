#pragma once

#include <functional>
#include <span>
#include <string>

#include "online/protocol/club.hpp"
#include "text/language.hpp"

/// The club as text, the same in the menu and from the commands.
namespace noughts::cli {

/// Gives each card in turn what picks it: its id for a command, or a number in a menu.
using CardHandle = std::function<std::string(const online::Card&)>;

std::string lobby_table(const online::LobbyLists& lobby, const CardHandle& handle,
                        const Language& language);
/// Some games of the member called `name`.
std::string archive_table(std::span<const online::Card> games, const std::string& name,
                          const CardHandle& handle, const Language& language);
std::string leaders_table(const online::Leaders& leaders, const Language& language);
std::string member_table(const online::PlayerProfile& profile, const Language& language);

/// Oldest first, in at most 80 columns. Empty for a rating that has never changed.
std::string rating_graph(const online::Standing& standing);

}  // namespace noughts::cli
