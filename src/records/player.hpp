#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "bots/bot.hpp"

namespace noughts {

/// A computer, a person with a nickname, or an unnamed person.
struct Player {
  std::optional<Bot> computer{};
  std::string name{};

  bool operator==(const Player&) const = default;
};

inline constexpr std::size_t longest_nickname = 20;

/// The nickname as it is kept: trimmed and in NFC.
Result<std::string> parse_nickname(std::string_view text);

/// The same, but no text at all is an unnamed person's empty name.
Result<std::string> parse_optional_nickname(std::string_view text);

/// As much of a name from another program's file as makes a nickname; perhaps nothing.
std::string salvage_nickname(std::string_view text);

Result<Bot> parse_bot(std::string_view name);

/// "human", "human:NAME" or a computer player's name.
Result<Player> parse_player(std::string_view text);
std::string player_name(const Player& player);

}  // namespace noughts
