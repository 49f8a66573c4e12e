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

/// For a request that could not even be read.
Response refusal(const Site& site, const Fault& fault);

}  // namespace noughts::server
