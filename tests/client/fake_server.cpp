#include "client/fake_server.hpp"

#include <array>
#include <bit>
#include <stdexcept>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

namespace noughts::test {
namespace {

NativeHandle new_socket() { return NativeHandle(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)); }

sockaddr loopback(std::uint16_t port) {
  return std::bit_cast<sockaddr>(sockaddr_in{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}});
}

/// Returns the port.
std::uint16_t listen_on(int listener) {
  sockaddr address = loopback(0);
  socklen_t size = sizeof address;
  if (bind(listener, &address, size) != 0 || listen(listener, 4) != 0 ||
      getsockname(listener, &address, &size) != 0) {
    throw std::runtime_error("cannot listen");
  }
  return ntohs(std::bit_cast<sockaddr_in>(address).sin_port);
}

/// Whichever has something to read, or -1 after a stop.
int wait_for_either(int one, int another, const std::stop_token& stop) {
  std::array<pollfd, 2> watched{{{one, POLLIN, 0}, {another, POLLIN, 0}}};
  while (!stop.stop_requested()) {
    if (poll(watched.data(), watched.size(), 10) > 0)
      return watched[0].revents != 0 ? one : another;
  }
  return -1;
}

/// Empty at the end.
std::string read_some(int from) {
  std::array<char, 65536> chunk{};
  const ssize_t bytes = recv(from, chunk.data(), chunk.size(), 0);
  return bytes > 0 ? std::string(chunk.data(), static_cast<std::size_t>(bytes)) : "";
}

void write_all(int to, const std::string& bytes) {
  send(to, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

}  // namespace

FakeServer::FakeServer(std::function<void(int, const std::stop_token&)> serve)
    : listener_(new_socket()),
      port_(listen_on(listener_.number())),
      thread_([this, serve = std::move(serve)](const std::stop_token& stop) {
        while (wait_for_either(listener_.number(), -1, stop) >= 0) {
          const NativeHandle client(accept4(listener_.number(), nullptr, nullptr, SOCK_CLOEXEC));
          serve(client.number(), stop);
        }
      }) {}

FakeServer::FakeServer(const std::string& answer)
    : FakeServer([answer](int client, const std::stop_token& stop) {
        read_some(client);
        write_all(client, answer);
        // Closing with bytes unread would reset the connection, and might lose the answer.
        shutdown(client, SHUT_WR);
        while (!read_some(wait_for_either(client, -1, stop)).empty()) {
        }
      }) {}

FaultyLine::FaultyLine(std::uint16_t server_port)
    : near_end_([this, server_port](int client, const std::stop_token& stop) {
        const NativeHandle server = new_socket();
        const sockaddr address = loopback(server_port);
        if (server.number() >= 0 && connect(server.number(), &address, sizeof address) == 0) {
          relay(client, server.number(), stop);
        }
      }) {}

void FaultyLine::relay(int client, int server, const std::stop_token& stop) {
  for (Mishap due = Mishap::none;;) {
    const int speaker = wait_for_either(client, server, stop);
    const std::string bytes = read_some(speaker);
    if (speaker == client && due == Mishap::none) due = mishap_.exchange(Mishap::none);
    const Mishap fatal = speaker == client ? Mishap::loses_request : Mishap::loses_answer;
    if (bytes.empty() || due == fatal) return;
    write_all(speaker == client ? server : client, bytes);
  }
}

}  // namespace noughts::test
