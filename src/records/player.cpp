#include "records/player.hpp"

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "records/nicknames.hpp"

namespace noughts {
namespace {

Message bot_names() {
  std::vector<Message> names;
  names.reserve(named_bots.size() + 1);
  for (const Bot bot : named_bots) names.push_back(verbatim(bot_name(bot)));
  names.push_back(message("{0} to {1}", bot_name(ladder.front()), bot_name(ladder.back())));
  return comma_list(names);
}

}  // namespace

Result<Bot> parse_bot(std::string_view name) {
  if (const auto bot = find_bot(to_lower(trim(name)))) return *bot;
  return failure("There is no computer player '{0}'. They are {1}.", excerpt(name), bot_names());
}

Result<Player> parse_player(std::string_view text) {
  std::string_view rest = trim(text);
  if (take_prefix(rest, "human")) {
    if (rest.empty()) return Player{};
    if (take_prefix(rest, ":")) {
      return parse_kept_nickname(rest).map(
          [](const std::string& name) { return Player{.name = name}; });
    }
  }
  if (const auto bot = parse_bot(text)) return Player{.computer = *bot};
  return failure("There is no player '{0}'. The players are human, human:NAME, {1}.", excerpt(text),
                 bot_names());
}

std::string player_name(const Player& player) {
  if (player.computer) return std::string(bot_name(*player.computer));
  return player.name.empty() ? "human" : "human:" + player.name;
}

}  // namespace noughts
