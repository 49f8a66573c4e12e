#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"
#include "online/protocol/url.hpp"

/// The addresses of servers and games, as people type and paste them.
namespace noughts::client {

using Server = BaseUrl;

struct Link {
  Server server;
  std::string id;

  std::string url() const { return server.url() + '/' + id; }
  bool operator==(const Link&) const = default;
};

/// A short code means something only to the server that gave it.
struct Code {
  Server server;
  std::string code;

  bool operator==(const Code&) const = default;
};

using GameAddress = std::variant<Link, Code>;

inline const Server& server_of(const GameAddress& address) {
  const auto* link = std::get_if<Link>(&address);
  return link != nullptr ? link->server : std::get<Code>(address).server;
}

/// A game's link names its server too.
Result<Server> parse_server(std::string_view text);

/// Whether what is sent to it could be read on the way: plain http to another computer.
inline bool is_unencrypted(const Server& server) {
  return !server.is_secure && online::reach_of(server.host) != online::Reach::computer;
}

/// Whether `text` is a short code or a game's id, which `parse_game_address` needs a server for.
bool needs_a_server(std::string_view text);

/// A link, a server's address followed by a code, or a code or an id on `server`.
Result<GameAddress> parse_game_address(std::string_view text,
                                       const std::optional<Server>& server = std::nullopt);

}  // namespace noughts::client
