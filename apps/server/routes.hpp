#pragma once

#include <optional>
#include <string>

#include "server/http.hpp"
#include "server/site.hpp"

namespace noughts::server {

/// A request that may become a WebSocket.
struct SocketPass {
  std::string game;
  std::string client;
};

/// Calls `respond` once, perhaps at once, unless it returns a pass.
std::optional<SocketPass> route(Site& site, const Request& request, Respond respond);

Response error_response(const Site& site, const Fault& fault, std::string_view language = "");

}  // namespace noughts::server
