#include "online/client/arrival.hpp"

#include "base/overloaded.hpp"

namespace noughts::client {
namespace {

using namespace std::chrono_literals;
using online::Status;

bool is(const Reply& reply, Status status) { return reply.status == static_cast<int>(status); }

Message not_ours(const Server& server) {
  return message("{0} does not answer as a Noughts server does.", server.url());
}

/// A POST if there is a body. Only what the rate limit turned away is safe to ask again.
Result<Reply> ask(const Visitor& visitor, const Server& server, const std::string& route,
                  const std::string& body = {}) {
  const std::string target = route + "?lang=" + visitor.language;
  for (int retries = 2;; --retries) {
    auto reply = visitor.transport->request(server, target, body);
    if (!reply || !is(*reply, Status::too_many) || retries == 0) return reply;
    visitor.transport->pause(1s);
  }
}

/// What `read` makes of a good reply.
template <class T>
Result<T> understand(const Result<Reply>& reply, const Server& server,
                     Result<T> (*read)(std::string_view)) {
  if (!reply) return failure(reply.error());
  if (reply->status / 100 != 2) return failure(explain(*reply, server));
  return read(reply->body).map_error([&](const Message& /*why*/) { return not_ours(server); });
}

Result<Place> take_seat(const Result<Reply>& reply, const Server& server, KeptSeat seat) {
  return understand(reply, server, online::read_ticket).map([&](const online::Ticket& ticket) {
    seat.server = server.url();
    seat.id = ticket.id;
    seat.token = ticket.token;
    seat.mark = ticket.mark;
    return Place{{server, ticket.id}, seat, true};
  });
}

Result<Link> find_game(const Visitor& visitor, const GameAddress& address) {
  const auto* code = std::get_if<Code>(&address);
  if (code == nullptr) return std::get<Link>(address);
  return understand(ask(visitor, code->server, "/api/codes/" + code->code), code->server,
                    online::read_id)
      .map([&](const std::string& id) { return Link{code->server, id}; });
}

Result<Place> create(const Visitor& visitor, const Create& request) {
  const Result<Server> server =
      request.server ? *request.server : visitor.home->start(visitor.stop);
  if (!server) return failure(server.error());
  KeptSeat seat;
  seat.is_home = !request.server;
  seat.rules = request.game.rules;
  seat.name = request.game.name;
  return take_seat(ask(visitor, *server, "/api/games", online::write(request.game)), *server, seat);
}

Result<Place> go_back(const KeptSeat& seat) {
  return parse_server(seat.server).map([&](const Server& server) {
    return Place{{server, seat.id}, seat};
  });
}

Result<Place> join(const Visitor& visitor, const Join& request,
                   const std::optional<KeptSeat>& spare) {
  if (spare && spare->is_home) {
    if (const auto home = visitor.home->start(visitor.stop); !home) return failure(home.error());
  }
  const Result<Link> link = find_game(visitor, request.address);
  if (!link) return failure(link.error());
  const auto reply = ask(visitor, link->server, "/api/games/" + link->id + "/join",
                         online::write(online::Join{request.name}));
  if (reply && is(*reply, Status::conflict)) return spare ? go_back(*spare) : Place{*link};
  KeptSeat seat;
  seat.name = request.name;
  return take_seat(reply, link->server, seat);
}

}  // namespace

Result<Place> arrive(const Visitor& visitor, const GameRequest& request,
                     const std::optional<KeptSeat>& spare) {
  const auto watch = [&](const Watch& wish) {
    return find_game(visitor, wish.address).map([](const Link& link) { return Place{link}; });
  };
  return std::visit(Overloaded{[&](const Create& wish) { return create(visitor, wish); },
                               [&](const Join& wish) { return join(visitor, wish, spare); },
                               [](const Return& wish) { return go_back(wish.seat); }, watch},
                    request);
}

Message explain(const Reply& reply, const Server& server) {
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
