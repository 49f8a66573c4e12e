#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "bots/bot.hpp"
#include "records/nicknames.hpp"

namespace noughts {

/// A computer, a person with a nickname, or an unnamed person.
struct Player {
  std::optional<Bot> computer{};
  std::string name{};

  bool operator==(const Player&) const = default;
};

Result<Bot> parse_bot(std::string_view name);

/// "human", "human:NAME" or a computer player's name.
Result<Player> parse_player(std::string_view text);
std::string player_name(const Player& player);

}  // namespace noughts
