#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <variant>
#include <vector>

#include "online/client/arrival.hpp"
#include "online/protocol/requests.hpp"

namespace noughts::client {

namespace news {

struct Heard {
  online::ServerMessage message;
  std::uint64_t socket = 0;  ///< Counts the sockets that were opened, from 1.
};
/// The countdown in the last message has run out. The server does not say so.
struct ClaimDue {};
/// It will try again.
struct Dropped {
  Message cause;
};
/// It will not.
struct Ended {
  Message cause;
  bool is_gone = false;  ///< The server knows no such game or seat.
};

}  // namespace news

using News = std::variant<Place, news::Heard, news::ClaimDue, news::Dropped, news::Ended>;

/// The network's side of a table, on a thread of its own: it runs the game_request, then keeps a
/// socket open to that game and to each that follows it. It reads messages, but does not judge
/// them.
class Connection {
 public:
  Connection(HomeServer& home, GameRequest game_request, std::optional<KeptSeat> spare,
             std::string language, std::function<void()> wake);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  /// What was posted and not sent yet is given a moment.
  ~Connection();

  std::vector<News> take_news();

  /// These two do nothing if that `socket` has been closed meanwhile.
  void post(std::uint64_t socket, const online::ClientMessage& request);
  /// Drops the socket, whose last message made no sense, to get the whole state on a new one.
  void reject(std::uint64_t socket, const Message& why);

 private:
  /// How a socket came to its end.
  struct Parting {
    enum class Kind : std::uint8_t { unreachable, busy, nonsense, gone, refused, moved_on };

    Kind kind;
    Message cause{};
  };

  void run(const GameRequest& game_request, const std::optional<KeptSeat>& spare);
  news::Ended stay(Place place);
  Parting attend(Place& place);
  Parting converse(Place& place);
  /// None while the conversation goes on.
  std::optional<Parting> hear(const std::string& text, Place& place);
  std::optional<Parting> send_posted();
  void report(News news);

  std::stop_source stop_;
  std::unique_ptr<Transport> transport_ = Transport::create(stop_.get_token());
  Visitor visitor_;
  std::function<void()> wake_;
  bool has_heard_ = false;  ///< On the latest socket.
  std::optional<std::chrono::steady_clock::time_point> claim_due_;
  std::set<std::string> games_left_;

  std::mutex mutex_;  ///< For the four members below.
  std::uint64_t socket_ = 0;
  std::vector<std::string> posted_;
  std::optional<Message> rejection_;
  std::vector<News> news_;

  std::condition_variable_any news_taken_;
  std::jthread thread_;
};

}  // namespace noughts::client
