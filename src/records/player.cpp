#include "records/player.hpp"

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts {
namespace {

Message bot_names() {
  std::vector<Message> names;
  names.reserve(all_bots.size());
  for (const Bot bot : all_bots) names.push_back(verbatim(bot_name(bot)));
  return comma_list(names);
}

auto too_long() { return failure("A nickname can have at most {0} characters.", longest_nickname); }

}  // namespace

Result<std::string> parse_nickname(std::string_view text) {
  text = trim(text);
  if (text.empty()) return failure("A nickname needs at least one character.");
  // Composing shortens text by at most this factor, so huge input need not be composed.
  if (text.size() > longest_nickname * 16) return too_long();
  if (!is_utf8(text) || text.find("\uFFFD") != std::string_view::npos) {
    return failure("That is not valid UTF-8 text.");
  }
  if (text.find(':') != std::string_view::npos) return failure("A nickname cannot contain ':'.");
  if (printable(text) != text) return failure("A nickname cannot contain control characters.");
  std::string name = to_nfc(text);
  if (count_characters(name) > longest_nickname) return too_long();
  return name;
}

Result<std::string> parse_optional_nickname(std::string_view text) {
  return trim(text).empty() ? std::string() : parse_nickname(text);
}

std::string salvage_nickname(std::string_view text) {
  std::string name(first_characters(trim(text), longest_nickname));
  std::ranges::replace(name, ':', ' ');
  return parse_nickname(name).value_or("");
}

Result<Bot> parse_bot(std::string_view name) {
  if (const auto bot = find_bot(to_lower(trim(name)))) return *bot;
  return failure("There is no computer player '{0}'. They are {1}.", excerpt(name), bot_names());
}

Result<Player> parse_player(std::string_view text) {
  std::string_view rest = trim(text);
  if (take_prefix(rest, "human")) {
    if (rest.empty()) return Player{};
    if (take_prefix(rest, ":")) {
      return parse_nickname(rest).map([](const std::string& name) { return Player{.name = name}; });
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
