#include "support/wire.hpp"

#include <stdexcept>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace noughts::test {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using ErrorCode = boost::system::error_code;

void connect(Socket& socket, std::uint16_t port) {
  socket.connect({asio::ip::address_v4::loopback(), port});
  socket.set_option(asio::ip::tcp::no_delay(true));
}

std::string host_at(std::uint16_t port) { return "127.0.0.1:" + std::to_string(port); }

std::string request_text(const std::string& method_and_target, std::uint16_t port, Headers headers,
                         const std::string& body) {
  headers.emplace("Host", host_at(port));
  headers.emplace("Content-Length", std::to_string(body.size()));
  std::string text = method_and_target + " HTTP/1.1\r\n";
  for (const auto& [name, value] : headers) text.append(name + ": ").append(value + "\r\n");
  return text + "\r\n" + body;
}

}  // namespace

struct Http::State {
  std::uint16_t port = 0;
  asio::io_context context{1};
  Socket socket{context.get_executor()};
};

Http::Http(std::uint16_t port) : state_(std::make_unique<State>()) { state_->port = port; }
Http::Http(Http&& other) noexcept = default;
Http::~Http() = default;

Reply Http::get(const std::string& target, const Headers& headers) {
  return exchange(request_text("GET " + target, state_->port, headers, ""));
}

Reply Http::post(const std::string& target, const std::string& body, const Headers& headers) {
  return exchange(request_text("POST " + target, state_->port, headers, body));
}

Reply Http::exchange(const std::string& request) try {
  Socket& socket = state_->socket;
  if (!socket.is_open()) connect(socket, state_->port);
  asio::write(socket, asio::buffer(request));
  beast::flat_buffer buffer;
  http::response<http::string_body> response;
  http::read(socket, buffer, response);
  if (!response.keep_alive()) socket.close();
  Reply reply{static_cast<int>(response.result_int()), std::move(response.body())};
  for (const auto& field : response) {
    reply.headers.emplace(std::string(field.name_string()), std::string(field.value()));
  }
  return reply;
} catch (const boost::system::system_error&) {
  ErrorCode ignored;
  state_->socket.close(ignored);
  return {};
}

struct Loop::State {
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
};

Loop::Loop() : state_(std::make_unique<State>()) {}
Loop::~Loop() = default;

void Loop::run_until(std::chrono::steady_clock::time_point deadline) {
  state_->context.poll();
  state_->context.run_until(deadline);
}

void Loop::run_until(const std::function<bool()>& is_done) {
  while (!is_done()) {
    if (state_->context.run_one_for(std::chrono::minutes(1)) == 0) {
      throw std::runtime_error("no socket has heard anything for a minute");
    }
  }
}

struct WebSocket::State : std::enable_shared_from_this<State> {
  explicit State(Loop& owner) : loop(&owner), stream(owner.state_->context.get_executor()) {}

  void read(std::function<void(std::optional<std::string>)> done) {
    buffer.clear();
    stream.async_read(buffer, [self = shared_from_this(), done = std::move(done)](
                                  ErrorCode error, std::size_t /*bytes*/) {
      const bool has_ended = error || !self->stream.next_layer().is_open();
      done(has_ended ? std::nullopt : std::optional(beast::buffers_to_string(self->buffer.data())));
    });
  }

  void keep_reading() {
    read([this](const std::optional<std::string>& text) {
      if (!text) return;
      listener(*text);
      keep_reading();
    });
  }

  Loop* loop;
  beast::websocket::stream<Socket, false> stream;
  beast::flat_buffer buffer;
  std::function<void(const std::string&)> listener;
};

WebSocket::WebSocket(Loop& loop, std::uint16_t port, const std::string& target,
                     const Headers& headers)
    : state_(std::make_shared<State>(loop)) {
  auto& stream = state_->stream;
  connect(stream.next_layer(), port);
  stream.set_option(beast::websocket::stream_base::decorator([headers](auto& request) {
    for (const auto& [name, value] : headers) request.set(name, value);
  }));
  stream.handshake(host_at(port), target);
}

WebSocket::WebSocket(WebSocket&& other) noexcept = default;

WebSocket::~WebSocket() {
  ErrorCode ignored;
  if (state_) state_->stream.next_layer().close(ignored);
}

bool WebSocket::send(const std::string& text) {
  ErrorCode error;
  state_->stream.write(asio::buffer(text), error);
  return !error;
}

std::optional<std::string> WebSocket::receive() {
  const auto heard = std::make_shared<std::optional<std::optional<std::string>>>();
  state_->read([heard](std::optional<std::string> text) { heard->emplace(std::move(text)); });
  state_->loop->run_until([&] { return heard->has_value(); });
  return heard->value_or(std::nullopt);
}

void WebSocket::listen(std::function<void(const std::string&)> listener) {
  state_->listener = std::move(listener);
  state_->keep_reading();
}

int WebSocket::close_code() const { return state_->stream.reason().code; }

}  // namespace noughts::test
