#include "online/client/api.hpp"

#include "session/online_host.hpp"

namespace noughts::client {

Answer ask(const Server& server, const ApiRequest& request, const std::stop_token& stop) {
  return ask(*Transport::create(stop), server, request);
}

Answer ask(Transport& transport, const Server& server, const ApiRequest& request) {
  using namespace std::chrono_literals;
  const char joint = request.route.find('?') == std::string::npos ? '?' : '&';
  const std::string target = "/api/" + request.route + joint + "lang=" + request.language;
  for (int retries = 2;; --retries) {
    auto reply = transport.request(server, target, request.body, request.bearer);
    if (reply && reply->status / 100 == 2) return std::move(reply->body);
    const int status = reply ? reply->status : 0;
    // What the rate limit turned away was not done, so it is always safe to ask again.
    const bool is_turned_away = status == static_cast<int>(online::Status::too_many);
    const bool is_lost = reply ? status >= 500 : transport.has_connected();
    if (retries > 0 && (is_turned_away || (is_lost && request.is_safe_to_repeat))) {
      transport.pause(is_turned_away ? 1000ms : 300ms);
      continue;
    }
    if (!reply) return tl::unexpected(Refusal{0, reply.error()});
    return tl::unexpected(
        Refusal{online::read_error(reply->body) ? status : 0, explain(*reply, server)});
  }
}

Message not_ours(const Server& server) {
  return message("{0} does not answer as a Noughts server does.", server.url());
}

Message explain(const HttpReply& reply, const Server& server) {
  if (const auto error = online::read_error(reply.body)) return noughts::explain(*error);
  if (!reply.location.empty()) {
    const auto other = parse_server(reply.location.substr(0, reply.location.rfind("/api/")));
    if (other)
      return message("{0} has moved to {1}. Use that address.", server.url(), other->url());
  }
  if (reply.status < 500) return not_ours(server);
  return message("{0} is not available just now (HTTP status {1}).", server.authority(),
                 reply.status);
}

}  // namespace noughts::client
