#include "online/client/link.hpp"

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/identifiers.hpp"

namespace noughts::client {
namespace {

constexpr std::size_t longest_address = 2000;

bool has(std::string_view text, char letter) { return text.find(letter) != std::string_view::npos; }

/// Without what a chat program, a mail or a sentence leaves round a link.
std::string_view bare(std::string_view text) {
  text = trim(text);
  take_while(text, [](char one) { return has("<(\"'", one); });
  text = text.substr(0, text.find_first_of("?#"));
  while (!text.empty() && has(">)\"'.,;!/", text.back())) text.remove_suffix(1);
  return trim(text);
}

/// With all of its path, though that may end in a game's id.
Result<Server> parse_url(std::string_view typed) {
  const auto malformed = [&] {
    return failure("'{0}' is not an address. One looks like http://192.168.1.5:8080.",
                   excerpt(trim(typed)));
  };
  if (typed.size() > longest_address) return malformed();
  // A long link that was wrapped has white space in it.
  std::string joined(bare(typed));
  std::erase_if(joined, [](char one) { return has(" \t\r\n", one); });
  if (const auto url = online::parse_base_url(joined)) return *url;
  std::string_view rest = joined;
  const bool is_http = take_prefix(rest, "https://") || take_prefix(rest, "http://");
  if (is_http || joined.find("://") == std::string::npos) return malformed();
  return failure("'{0}' is not an http or https address.", excerpt(joined));
}

/// Removes and returns the last part of the server's path.
std::string take_last_part(Server& server) {
  const std::size_t slash = server.path.rfind('/');
  if (slash == std::string::npos) return {};
  std::string part = server.path.substr(slash + 1);
  server.path.erase(slash);
  return part;
}

std::optional<GameAddress> address_on(const Server& server, std::string_view text) {
  if (online::is_id(text)) return Link{server, std::string(text)};
  if (const auto code = online::find_code(text)) return Code{server, *code};
  return std::nullopt;
}

}  // namespace

Result<Server> parse_server(std::string_view text) {
  return parse_url(text).map([](const Server& whole) {
    Server base = whole;
    return online::is_id(take_last_part(base)) ? base : whole;
  });
}

bool needs_a_server(std::string_view text) { return address_on({}, bare(text)).has_value(); }

Result<GameAddress> parse_game_address(std::string_view text, const std::optional<Server>& server) {
  const std::string_view whole = bare(text);
  if (const auto address = address_on(server.value_or(Server{}), whole)) {
    if (server) return *address;
    return failure("The code {0} needs the address of its server too.", whole);
  }
  if (const std::size_t space = whole.find(' '); space != std::string_view::npos) {
    const auto named = parse_server(whole.substr(0, space));
    if (const auto address = named ? address_on(*named, trim(whole.substr(space))) : std::nullopt) {
      return *address;
    }
  }
  auto base = parse_url(whole);
  if (!base && whole.find("://") != std::string_view::npos) return failure(base.error());
  if (base) {
    const std::string last = take_last_part(*base);
    if (const auto address = address_on(*base, last)) return *address;
  }
  return failure(
      "'{0}' is neither a game's link nor a code. A link ends in {1} letters and digits, and a "
      "code has {2}.",
      excerpt(whole), online::id_length, online::code_length);
}

}  // namespace noughts::client
