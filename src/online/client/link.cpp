#include "online/client/link.hpp"

#include <algorithm>
#include <array>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/identifiers.hpp"

namespace noughts::client {
namespace {

constexpr std::size_t longest_address = 2000;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

bool has(std::string_view text, char letter) { return text.find(letter) != std::string_view::npos; }

bool is_made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(
      text, [&](char one) { return is_letter(one) || is_digit(one) || has(punctuation, one); });
}

/// Without what a chat program, a mail or a sentence leaves round a link.
std::string_view bare(std::string_view text) {
  text = trim(text);
  take_while(text, [](char one) { return has("<(\"'", one); });
  text = text.substr(0, text.find_first_of("?#"));
  while (!text.empty() && has(">)\"'.,;!/", text.back())) text.remove_suffix(1);
  return trim(text);
}

bool is_local(std::string_view host) {
  const bool is_number = has(host, ':') || is_digit(host.back());
  return is_number || !has(host, '.') ||
         std::ranges::any_of(std::array{".local", ".lan", ".home", ".home.arpa", ".localhost"},
                             [&](const char* ending) { return host.ends_with(ending); });
}

/// Removes and returns the host, which is empty if it is malformed.
std::string_view take_host(std::string_view& text) {
  if (take_prefix(text, "[")) {
    const auto host = take_while(text, [](char one) { return one != ']'; });
    return take_prefix(text, "]") && has(host, ':') && is_made_of(host, ":.") ? host : "";
  }
  const auto host = take_while(text, [](char one) { return one != ':' && one != '/'; });
  return is_made_of(host, "-._") ? host : "";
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
  std::string_view text = joined;

  std::optional<bool> is_secure;
  if (take_prefix(text, "https://")) {
    is_secure = true;
  } else if (take_prefix(text, "http://")) {
    is_secure = false;
  } else if (text.find("://") != std::string_view::npos) {
    return failure("'{0}' is not an http or https address.", excerpt(joined));
  }
  const std::string host = to_lower(take_host(text));
  std::optional<std::uint16_t> port;
  if (take_prefix(text, ":")) {
    port = parse_number<std::uint16_t>(take_while(text, is_digit)).value_or(0);
  }
  const bool has_path = text.starts_with('/') && is_made_of(text, "/-._~%+@:");
  if (host.empty() || port == 0 || !(text.empty() || has_path)) return malformed();

  if (!is_secure) is_secure = port ? port == https_port : !is_local(host);
  return Server{*is_secure, host, port.value_or(*is_secure ? https_port : http_port),
                std::string(text)};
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

std::string Server::authority() const {
  const std::string name = has(host, ':') ? '[' + host + ']' : host;
  return port == (is_secure ? https_port : http_port) ? name : name + ':' + std::to_string(port);
}

std::string Server::url() const {
  return (is_secure ? "https://" : "http://") + authority() + path;
}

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
