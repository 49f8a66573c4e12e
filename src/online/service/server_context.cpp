#include "online/service/server_context.hpp"

#include "online/service/housekeeping.hpp"

namespace noughts::service {

ServerContext::ServerContext(std::unique_ptr<Database> database, Settings settings,
                             const Post& post, OnHeartbeat on_heartbeat,
                             std::function<void(const News&)> on_news)
    : settings_(std::move(settings)),
      on_heartbeat_(std::move(on_heartbeat)),
      is_shared_(database->is_shared()),
      heartbeat_(database->heartbeat()),
      journal_(std::move(database), limits().open_games, post,
               {std::bind_front(&ServerContext::note_heartbeat, this), std::move(on_news),
                std::bind_front(&ServerContext::note_outage, this), [this] { ++counts_.commits; }}),
      search_pool_(settings_.search_threads, post) {}

Time ServerContext::now() const {
  const auto since = std::chrono::floor<Time>(std::chrono::steady_clock::now() - heartbeat_taken_);
  return heartbeat_.now + std::min(since, Heartbeat::longest_step);
}

std::optional<Fault> ServerContext::trouble() const {
  if (is_stopping_) return Fault{Status::unavailable, message("The server is stopping.")};
  return is_away_ ? std::optional(database_away()) : std::nullopt;
}

void ServerContext::write(Write write, std::function<void(OrFault<Written>)> done) {
  ++counts_.writes_under_way;
  const bool opens = write.opens.has_value();
  journal_.write(std::move(write), [this, opens, done = std::move(done)](auto written) {
    --counts_.writes_under_way;
    if (!written) return done(tl::unexpected(database_away()));
    if (written == Written::full) return done(tl::unexpected(server_full()));
    if (written == Written::conflict) ++counts_.conflicts;
    if (written == Written::stored && opens) ++counts_.games_opened;
    return done(*written);
  });
}

NewRoom ServerContext::prepare(const Opening& opening) const {
  const Time at = now();
  Room room(opening.id, std::get<fact::Opened>(opening.facts.front()), at);
  std::vector<std::string> entries;
  for (const Fact& fact : opening.facts) {
    if (!entries.empty()) room.apply({at, fact});
    entries.push_back(write_entry({at, fact}));
  }
  return {opening.id, std::move(entries), listing_of(room, limits())};
}

void ServerContext::note_heartbeat(const Heartbeat& heartbeat) {
  const bool has_recovered = std::exchange(is_away_, false);
  if (has_recovered) settings_.log(message("The database is back."));
  heartbeat_ = heartbeat;
  heartbeat_taken_ = std::chrono::steady_clock::now();
  on_heartbeat_(heartbeat, has_recovered);
}

void ServerContext::note_outage(const Message& cause) {
  if (!std::exchange(is_away_, true)) settings_.log(cause);
}

Fault database_away() {
  return {Status::unavailable, message("The server cannot reach its database.")};
}

Fault server_full() {
  return {Status::unavailable, message("The server has as many games as it can take.")};
}

Fault no_such_game() {
  return {Status::not_found,
          message("There is no such game. It may have been cancelled, or have expired.")};
}

}  // namespace noughts::service
