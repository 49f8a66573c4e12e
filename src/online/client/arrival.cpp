#include "online/client/arrival.hpp"

#include "base/overloaded.hpp"
#include "screens/club_words.hpp"

namespace noughts::client {
namespace {

template <class T>
tl::expected<T, Refusal> or_refusal(Result<T> result) {
  return std::move(result).map_error([](const Message& cause) { return Refusal{0, cause}; });
}

/// What `read` makes of a good answer. All that is asked here is safe to repeat.
template <class T>
tl::expected<T, Refusal> obtain(const Visitor& visitor, const Server& server, ApiRequest request,
                                Result<T> (*read)(std::string_view)) {
  request.language = visitor.language;
  request.is_safe_to_repeat = true;
  return ask(*visitor.transport, server, request).and_then([&](const std::string& body) {
    return read(body).map_error(
        [&](const Message& /*why*/) { return Refusal{0, not_ours(server)}; });
  });
}

Arrival take_seat(const Visitor& visitor, const Server& server, const ApiRequest& request,
                  KeptSeat seat) {
  return obtain(visitor, server, request, online::read_ticket)
      .map([&](const online::Ticket& given) {
        Place place{.link = {server, given.id}, .session = request.bearer, .is_new = true};
        seat.server = server.url();
        seat.id = given.id;
        // The first release chooses the token itself.
        seat.token = given.token;
        seat.mark = given.mark;
        // A member keeps no token, so that signing out gives up the seat.
        if (place.session.empty()) place.seat = seat;
        return place;
      });
}

/// A server of the first release would pass over terms that it does not know, and start a plain
/// game.
std::optional<Refusal> why_too_old(const Visitor& visitor, const Server& server,
                                   const online::NewGame& game) {
  if (!game.is_public && !game.days && game.opening == OpeningRule::free) return std::nullopt;
  const auto lobby = obtain(visitor, server, {"lobby"}, online::read_lobby);
  if (lobby) return std::nullopt;
  return lobby.error().is(online::Status::not_found) ? Refusal{0, no_club_line()} : lobby.error();
}

Arrival create(const Visitor& visitor, const Create& request, const Papers& papers) {
  const auto server =
      or_refusal<Server>(request.server ? *request.server : visitor.home->start(visitor.stop));
  if (!server) return tl::unexpected(server.error());
  if (auto refusal = why_too_old(visitor, *server, request.game)) return tl::unexpected(*refusal);
  online::NewGame game = request.game;
  game.token = papers.token;
  game.device = papers.device;
  KeptSeat seat;
  seat.is_home = !request.server;
  seat.rules = game.rules;
  seat.name = game.name;
  return take_seat(visitor, *server, {"games", online::write(game), papers.session}, seat);
}

Arrival go_back(const KeptSeat& seat, const Papers& papers) {
  return or_refusal(parse_server(seat.server)).map([&](const Server& server) {
    if (seat.token.empty()) return Place{.link = {server, seat.id}, .session = papers.session};
    return Place{{server, seat.id}, seat};
  });
}

/// Takes no free seat.
Arrival look_in(const Visitor& visitor, const GameAddress& address, const Papers& papers) {
  const auto own_place = [&](const Link& link) -> Arrival {
    const auto seat = std::ranges::find(papers.seats, link.id, &KeptSeat::id);
    if (seat != papers.seats.end()) return go_back(*seat, papers);
    return Place{.link = link, .session = papers.session};
  };
  const auto* code = std::get_if<Code>(&address);
  if (code == nullptr) return own_place(std::get<Link>(address));
  return obtain(visitor, code->server, {"codes/" + code->code}, online::read_id)
      .and_then([&](const std::string& id) { return own_place({code->server, id}); });
}

Arrival join(const Visitor& visitor, const Join& request, const Papers& papers) {
  Arrival otherwise = look_in(visitor, request.address, papers);
  if (!otherwise) return otherwise;
  if (const auto& spare = otherwise->seat; spare && spare->is_home) {
    const auto home = or_refusal(visitor.home->start(visitor.stop));
    if (!home) return tl::unexpected(home.error());
  }
  KeptSeat seat;
  seat.name = request.name;
  const Arrival seated =
      take_seat(visitor, server_of(request.address),
                {"games/" + otherwise->link.id + "/join",
                 online::write(online::Join{request.name, papers.token}), papers.session},
                seat);
  const bool is_full = !seated && seated.error().is(online::Status::conflict);
  return is_full ? otherwise : seated;
}

}  // namespace

Arrival arrive(const Visitor& visitor, const GameRequest& request, const Papers& papers) {
  const auto visit = [&](const Visit& wish) {
    Arrival place = look_in(visitor, wish.address, papers);
    if (place) place->stays = wish.stays;
    return place;
  };
  return std::visit(
      Overloaded{[&](const Create& wish) { return create(visitor, wish, papers); },
                 [&](const Join& wish) { return join(visitor, wish, papers); },
                 [&](const Watch& wish) { return look_in(visitor, wish.address, {}); },
                 [&](const Return& wish) { return go_back(wish.seat, papers); }, visit},
      request);
}

}  // namespace noughts::client
