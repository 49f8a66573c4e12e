#pragma once

#include <stop_token>
#include <string>

#include "online/client/link.hpp"
#include "online/protocol/refusal.hpp"
#include "platform/transport.hpp"

/// Requests to the routes under /api/.
namespace noughts::client {

struct ApiRequest {
  std::string route;     ///< Under /api/, perhaps with a query.
  std::string body{};    ///< With one, it is a POST.
  std::string bearer{};  ///< A session or a seat's token.
  std::string language = "en";
  /// Whether it may be sent again when no answer comes, as with a `key` or a `token` in its body.
  bool is_safe_to_repeat = false;
};

using online::Answer;
using online::Refusal;

/// Waits for the body of the answer, but only until its time is up or a stop is requested.
Answer ask(const Server& server, const ApiRequest& request, const std::stop_token& stop = {});
Answer ask(Transport& transport, const Server& server, const ApiRequest& request);

/// Why `server` gave this reply, which may be a proxy's or another program's.
Message explain(const HttpReply& reply, const Server& server);
Message not_ours(const Server& server);

}  // namespace noughts::client
