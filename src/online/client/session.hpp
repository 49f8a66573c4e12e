#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "online/client/commentary.hpp"
#include "online/client/connection.hpp"
#include "online/client/remote_table.hpp"
#include "online/client/seat_keeper.hpp"

namespace noughts::client {

/// What a `RemoteTable` knows, and how news from its connection changes that.
class RemoteTable::Session {
 public:
  Session(Store& store, HomeServer& home, GameRequest game_request, std::string language,
          std::function<void()> wake);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  Changes poll();
  /// One at a time. It is sent again on each new socket, until its effect or a refusal is seen.
  void send(const online::ClientMessage& request);

  /// Null until the server has shown a game.
  const Replica* replica() const { return replica_ ? &*replica_ : nullptr; }
  const std::optional<online::ClientMessage>& request() const { return request_; }
  const std::optional<Message>& ending() const { return ending_; }
  bool has_failed() const { return has_failed_; }
  bool is_connected() const { return socket_ != 0; }
  std::string link() const;
  Commentary& commentary() { return commentary_; }
  /// What is left now of a time that the server's last message gave.
  Time left_of(Time span) const;

 private:
  void take(const Place& place);
  void take(const news::Heard& heard);
  void take(news::ClaimDue due);
  void take(const news::Dropped& dropped);
  void take(const news::Ended& ended);
  void adopt(Result<Replica> state, std::uint64_t socket);
  bool is_asking(online::Action action) const;

  SeatKeeper keeper_;
  Commentary commentary_;
  std::optional<Replica> replica_;
  std::chrono::steady_clock::time_point heard_at_;
  std::optional<Server> server_;  ///< As others reach it, if that is known.
  std::optional<online::ClientMessage> request_;
  std::uint64_t socket_ = 0;           ///< 0 while there is none.
  std::uint64_t rejected_socket_ = 0;  ///< Whatever else came through it is ignored.
  bool told_of_loss_ = false;
  std::optional<Message> ending_;
  bool has_failed_ = false;
  Changes changes_;
  std::deque<News> backlog_;
  std::function<void()> wake_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace noughts::client
