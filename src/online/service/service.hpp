#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "online/service/reviews.hpp"
#include "online/service/room_actor.hpp"

namespace noughts::service {

template <class T>
using Reply = std::function<void(OrFault<T>)>;

/// Hosts many games at once. It knows no sockets, and lives on one thread: the one that `post`
/// runs things on. Each reply comes exactly once, perhaps at once, and never before what it
/// reports is on disk.
class Service {
 public:
  /// Throws `DatabaseAway`.
  Service(std::unique_ptr<Database> database, Settings settings, const Post& post);

  void create(const online::NewGame& request, Reply<online::Ticket> reply);
  void join(const std::string& id, const std::string& name, Reply<online::Ticket> reply);
  void find_code(const std::string& code, Reply<std::string> reply);

  /// Here and in `watch`, an empty token is a spectator's.
  void look(const std::string& id, const std::string& token, Reply<online::View> reply);
  void submit(const std::string& id, const std::string& token, const PlayerRequest& request,
              Reply<online::Update> reply);

  /// Only of a finished game, and for anyone who has its id.
  void review(const std::string& id, Reply<ReviewState> reply);
  void try_again(const std::string& id, const online::SecondTry& request,
                 Reply<online::Ticket> reply);

  /// The watcher is given the view, and then every change, until `unwatch`.
  void watch(const std::string& id, const std::string& token, std::shared_ptr<Watcher> watcher,
             Reply<std::optional<Seat>> reply);
  void unwatch(const std::string& id, const Watcher& watcher);
  /// For a watcher, whom a change reaches anyway: there is an update only if nothing changed.
  void submit(const std::string& id, Seat by, const PlayerRequest& request,
              Reply<std::optional<online::Update>> reply);

  /// From now on everything is refused, but the writes under way come back.
  void stop() { context_.stop(); }

  const ServerContext& context() const { return context_; }

 private:
  /// A request may lose a race for its code or its seek, and begin again.
  struct Creation {
    online::NewGame request;
    std::string token;
    Reply<online::Ticket> reply;
    int attempts = 0;
  };

  void begin(Creation creation);
  void open(Creation creation);
  void match(const std::string& id, Creation creation);

  void run(const std::string& id, Task task);
  /// Runs a task, and replies with what `answer` makes of the settled room.
  template <class T>
  void run(const std::string& id, Decide decide, Reply<T> reply, auto answer);
  RoomActor& actor(const std::string& id);
  void on_heartbeat(const Heartbeat& heartbeat, bool has_recovered);
  void on_news(const News& news);

  ServerContext context_;
  Reviews reviews_{context_.search_pool()};
  std::unordered_map<std::string, RoomActor> actors_;
  Roster roster_;
  Time swept_at_{};
};

}  // namespace noughts::service
