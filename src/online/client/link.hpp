#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"

/// The addresses of servers and games, as people type and paste them.
namespace noughts::client {

struct Server {
  bool is_secure = false;
  std::string host{};  ///< In lower case; an IPv6 address has no brackets.
  std::uint16_t port = 80;
  std::string path{};  ///< Empty, or with a slash at its beginning and none at its end.

  /// The host, and the port unless it is the scheme's own.
  std::string authority() const;
  std::string url() const;

  bool operator==(const Server&) const = default;
};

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

/// With no scheme it is http for an IP address, a local name or a port other than 443, and https
/// for the rest. A game's link names its server too.
Result<Server> parse_server(std::string_view text);

/// Whether `text` is a short code or a game's id, which `parse_game_address` needs a server for.
bool needs_a_server(std::string_view text);

/// A link, a server's address followed by a code, or a code or an id on `server`.
Result<GameAddress> parse_game_address(std::string_view text,
                                       const std::optional<Server>& server = std::nullopt);

}  // namespace noughts::client
