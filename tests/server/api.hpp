#pragma once

#include <chrono>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/running_server.hpp"
#include "support/wire.hpp"

/// The server's routes and sockets, for tests that know only the protocol.
namespace noughts::test {

using Json = nlohmann::json;

/// A reply with this status, whose body is an error with these words in it.
MATCHER_P2(is_refused, status, words, "") {
  const Json body = Json::parse(arg.body, nullptr, false);
  return arg.status == status && body.is_object() && !body.value("error", "").empty() &&
         body.value("error", "").find(words) != std::string::npos;
}

inline std::ostream& operator<<(std::ostream& out, const Reply& reply) {
  return out << reply.status << ' ' << reply.body;
}

struct Seat {
  std::string id;
  std::string token;

  std::string route(const char* rest = "") const { return "/api/games/" + id + rest; }
  Headers key() const { return {{"Authorization", "Bearer " + token}}; }
};

class Api : public Http {
 public:
  explicit Api(const RunningServer& server) : Http(server.port()) {}

  /// Throws unless the request succeeded.
  static Json json_of(const Reply& reply) {
    if (reply.status / 100 != 2) throw std::runtime_error(testing::PrintToString(reply));
    return Json::parse(reply.body);
  }

  Seat create(const std::string& request = "{}") { return seat_of(post("/api/games", request)); }
  Seat join(const Seat& host) { return seat_of(post(host.route("/join"))); }
  /// X's seat, then O's.
  std::array<Seat, 2> begin_game(const std::string& request = "{}") {
    const Seat host = create(request);
    return {host, join(host)};
  }

  Reply move(const Seat& seat, const std::string& cell, std::size_t ply) {
    return post(seat.route("/moves"), Json{{"cell", cell}, {"ply", ply}}.dump(), seat.key());
  }
  Reply act(const Seat& seat, const std::string& action) {
    return post(seat.route("/actions"), Json{{"action", action}}.dump(), seat.key());
  }
  /// As a spectator sees it.
  Json view(const Seat& seat) { return json_of(get(seat.route())); }

  double metric(const std::string& name) {
    const std::string text = get("/metrics").body;
    return std::stod(text.substr(text.find('\n' + name + ' ') + name.size() + 2));
  }

 private:
  static Seat seat_of(const Reply& reply) {
    const Json ticket = json_of(reply);
    return {ticket.at("id"), ticket.at("token")};
  }
};

/// A socket that has said hello.
class Follower : public WebSocket {
 public:
  Follower(Loop& loop, const RunningServer& server, const Seat& seat)
      : WebSocket(loop, server.port(), seat.route("/socket")) {
    say({{"type", "hello"}, {"token", seat.token}});
  }

  void say(const Json& message) { send(message.dump()); }
  void move(const std::string& cell, int ply) {
    say({{"type", "move"}, {"cell", cell}, {"ply", ply}});
  }

  /// Skips to a message in which `field` has this value; null stands for none.
  Json until(const char* field, const Json& value) {
    while (const auto text = receive()) {
      Json message = Json::parse(*text);
      if (message.value(field, Json()) == value) return message;
    }
    throw std::runtime_error("the socket closed before " + value.dump());
  }
};

inline void eventually(const std::function<bool()>& holds) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 1min;
  for (; !holds(); std::this_thread::sleep_for(20ms)) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
  }
}

struct WithServer : testing::Test {
  RunningServer server;
  Api api{server};
  Loop loop;
};

}  // namespace noughts::test
