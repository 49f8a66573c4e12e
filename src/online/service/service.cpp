#include "online/service/service.hpp"

#include "online/protocol/answers.hpp"
#include "online/protocol/identifiers.hpp"
#include "online/service/housekeeping.hpp"
#include "online/service/secrets.hpp"

namespace noughts::service {
namespace {

using online::Ticket;

auto no_seat() { return refuse(Status::no_seat, message("That needs the token of a seat.")); }

/// Lets in a seat's token, or a spectator's empty one.
Decide admitting(const std::string& token) {
  return [token](const Referee& referee) {
    return token.empty() || referee.room.seat_of(token) ? Ruling() : no_seat();
  };
}

std::optional<Ticket> ticket_for(const Room& room, const std::string& token) {
  const auto seat = room.seat_of(token);
  return seat ? std::optional(Ticket{room.id(), token, room.game().mark_of(*seat)}) : std::nullopt;
}

std::size_t ply_of(const PlayerRequest& request, const Room& room) {
  const auto* move = std::get_if<online::PlayCell>(&request);
  return move != nullptr ? move->ply : room.ply();
}

}  // namespace

Service::Service(std::unique_ptr<Database> database, Settings settings, const Post& post)
    : context_(std::move(database), std::move(settings), post,
               std::bind_front(&Service::on_heartbeat, this),
               std::bind_front(&Service::on_news, this)) {}

template <class T>
void Service::run(const std::string& id, Decide decide, Reply<T> reply, auto answer) {
  auto done = [reply = std::move(reply),
               answer = std::move(answer)](const OrFault<Settled>& outcome) {
    reply(outcome.and_then([&](const Settled& settled) { return OrFault<T>(answer(settled)); }));
  };
  run(id, {std::move(decide), std::move(done)});
}

void Service::create(const online::NewGame& request, Reply<Ticket> reply) {
  begin({request, new_token(), std::move(reply)});
}

void Service::begin(Creation creation) {
  // Each race is won by somebody, so only a crowd of seekers can lose this many.
  constexpr int most_attempts = 100;
  const auto fault = ++creation.attempts > most_attempts ? server_full() : context_.trouble();
  const online::NewGame& request = creation.request;
  if (fault) {
    creation.reply(tl::unexpected(*fault));
  } else if (!std::holds_alternative<online::Anyone>(request.opponent)) {
    open(std::move(creation));
  } else {
    context_.journal().find(Database::Key::seek,
                            seek_key(request.rules, request.games, request.clock),
                            [this, creation](const std::optional<Journal::Found>& found) {
                              if (!found) return creation.reply(tl::unexpected(database_away()));
                              return *found ? match(**found, creation) : open(creation);
                            });
  }
}

void Service::open(Creation creation) {
  const auto [opening, mark] = open_game(creation.request, hash_token(creation.token));
  Write write{.opens = context_.prepare(opening)};
  Ticket ticket{opening.id, creation.token, mark};
  if (const auto& code = write.opens->listing.code) {
    const Address& address = context_.settings().address;
    ticket.invitation = {address.link_to(opening.id), *code, address.reach};
  }
  context_.write(std::move(write), [this, ticket, creation = std::move(creation)](auto written) {
    if (written == Written::conflict) return begin(creation);
    // A computer may have the first move.
    if (written && std::holds_alternative<Bot>(creation.request.opponent))
      actor(ticket.id).attend();
    return creation.reply(written.map([&](Written /*stored*/) { return ticket; }));
  });
}

void Service::match(const std::string& id, Creation creation) {
  auto decide = [name = creation.request.name, hash = hash_token(creation.token)](
                    const Referee& referee) { return referee.match(name, hash); };
  auto done = [this, id, creation = std::move(creation)](const OrFault<Settled>& settled) {
    if (!settled && settled.error().status == Status::unavailable) {
      return creation.reply(tl::unexpected(settled.error()));
    }
    const auto ticket = settled ? ticket_for(settled->referee.room, creation.token) : std::nullopt;
    return ticket ? creation.reply(*ticket) : begin(creation);
  };
  run(id, {std::move(decide), std::move(done)});
}

void Service::join(const std::string& id, const std::string& name, Reply<Ticket> reply) {
  const std::string token = new_token();
  auto decide = [name, hash = hash_token(token)](const Referee& referee) {
    return referee.seat(name, hash);
  };
  run(id, std::move(decide), std::move(reply), [id, token](const Settled& settled) {
    return ticket_for(settled.referee.room, token).value_or(Ticket{id, token});
  });
}

void Service::find_code(const std::string& code, Reply<std::string> reply) {
  const auto unknown =
      refuse(Status::not_found, message("No game has that code. A code works only once."));
  const auto plain = online::find_code(code);
  if (const auto trouble = context_.trouble(); trouble || !plain) {
    reply(trouble ? tl::unexpected(*trouble) : unknown);
    return;
  }
  context_.journal().find(
      Database::Key::code, *plain,
      [unknown, reply = std::move(reply)](const std::optional<Journal::Found>& found) {
        if (!found) return reply(tl::unexpected(database_away()));
        return *found ? reply(**found) : reply(unknown);
      });
}

void Service::look(const std::string& id, const std::string& token, Reply<online::View> reply) {
  run(id, admitting(token), std::move(reply), [this, token](const Settled& settled) {
    const Referee& referee = settled.referee;
    return view_of(referee, referee.room.seat_of(token), context_.settings().address);
  });
}

void Service::submit(const std::string& id, const std::string& token, const PlayerRequest& request,
                     Reply<online::Update> reply) {
  auto decide = [token, request](const Referee& referee) {
    const auto seat = referee.room.seat_of(token);
    return seat ? referee.judge(*seat, request) : no_seat();
  };
  run(id, std::move(decide), std::move(reply), [token, request](const Settled& settled) {
    const Room& room = settled.referee.room;
    return update_of(settled.referee, room.seat_of(token), ply_of(request, room));
  });
}

void Service::review(const std::string& id, Reply<ReviewState> reply) {
  run(id, admitting(""), std::move(reply),
      [this](const Settled& settled) { return reviews_.ask(settled.referee.room); });
}

void Service::try_again(const std::string& id, const online::SecondTry& request,
                        Reply<Ticket> reply) {
  auto decide = [ply = request.ply](const Referee& referee) -> Ruling {
    if (const auto fault = why_no_coaching(referee.room)) return tl::unexpected(*fault);
    if (ply < referee.room.ply()) return {};
    return refuse(Status::malformed, message("The game has no move {0}.", ply + 1));
  };
  auto done = [this, request, reply = std::move(reply)](const OrFault<Settled>& outcome) {
    if (!outcome) return reply(tl::unexpected(outcome.error()));
    const std::string token = new_token();
    const auto [opening, mark] =
        open_second_try(outcome->referee.room.record(), request, hash_token(token));
    return context_.write({.opens = context_.prepare(opening)},
                          [reply, ticket = Ticket{opening.id, token, mark}](auto written) {
                            reply(written.map([&](Written /*stored*/) { return ticket; }));
                          });
  };
  run(id, {decide, std::move(done)});
}

void Service::watch(const std::string& id, const std::string& token,
                    std::shared_ptr<Watcher> watcher, Reply<std::optional<Seat>> reply) {
  auto admit = [this, token, watcher = std::move(watcher)](const Settled& settled) {
    const Room& room = settled.referee.room;
    const auto seat = room.seat_of(token);
    actor(room.id()).admit(watcher, seat);
    watcher->deliver(std::make_shared<const std::string>(
        online::write(view_of(settled.referee, seat, context_.settings().address))));
    return seat;
  };
  run(id, admitting(token), std::move(reply), std::move(admit));
}

void Service::unwatch(const std::string& id, const Watcher& watcher) {
  if (const auto found = actors_.find(id); found != actors_.end()) found->second.release(watcher);
}

void Service::submit(const std::string& id, Seat by, const PlayerRequest& request,
                     Reply<std::optional<online::Update>> reply) {
  auto decide = [by, request](const Referee& referee) { return referee.judge(by, request); };
  auto answer = [by, request](const Settled& settled) -> std::optional<online::Update> {
    if (settled.has_changed) return std::nullopt;
    return update_of(settled.referee, by, ply_of(request, settled.referee.room));
  };
  run(id, std::move(decide), std::move(reply), std::move(answer));
}

void Service::run(const std::string& id, Task task) {
  online::is_id(id) ? actor(id).run(std::move(task)) : task.done(tl::unexpected(no_such_game()));
}

RoomActor& Service::actor(const std::string& id) {
  return actors_.try_emplace(id, context_, id).first->second;
}

void Service::on_news(const News& news) {
  if (const auto found = actors_.find(news.id); found != actors_.end()) found->second.hear(news);
}

void Service::on_heartbeat(const Heartbeat& heartbeat, bool has_recovered) {
  if (std::exchange(roster_, heartbeat.roster) != heartbeat.roster || has_recovered) {
    // An actor at work can add another, so they are listed first.
    std::vector<RoomActor*> all;
    all.reserve(actors_.size());
    for (auto& [id, one] : actors_) all.push_back(&one);
    for (RoomActor* one : all) {
      if (has_recovered) one->doubt();
      one->work();
    }
  }
  for (const std::string& id : heartbeat.due) actor(id).attend();
  if (heartbeat.now - swept_at_ >= 1s) {
    swept_at_ = heartbeat.now;
    std::erase_if(actors_, [](const auto& entry) { return entry.second.is_spent(); });
  }
}

}  // namespace noughts::service
