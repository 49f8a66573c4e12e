// Beast is slow to compile, so no header includes it.
#include "platform/transport.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace noughts {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using beast::error_code;
using Clock = std::chrono::steady_clock;
using Tcp = asio::ip::tcp;
using Completion = std::function<void(error_code, std::size_t)>;

constexpr auto patience = 10s;
constexpr auto patience_among_addresses = 3s;
constexpr auto last_words = 200ms;
/// Halfway through it the server is pinged.
constexpr auto longest_silence = 16s;

/// Keeps how an operation ended, whether or not it counts bytes.
struct Done {
  std::optional<error_code>* outcome;
  void operator()(error_code error, std::size_t /*bytes*/ = 0) const { *outcome = error; }
};

/// A connection with or without TLS as one type, so that Beast is instantiated once.
class MaybeTlsStream {
 public:
  using executor_type = Tcp::socket::executor_type;  // NOLINT(readability-identifier-naming)

  explicit MaybeTlsStream(asio::io_context& io) : socket_(io) {}

  executor_type get_executor() { return socket_.get_executor(); }
  Tcp::socket& socket() { return socket_; }
  asio::ssl::stream<Tcp::socket&>& secure(asio::ssl::context& trust) {
    return tls_.emplace(socket_, trust);
  }

  friend void beast_close_socket(MaybeTlsStream& stream) { stream.close(); }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

  void async_read_some(const auto& buffers, auto handler) {
    const asio::mutable_buffer room = beast::buffers_front(buffers);
    Completion done = erased(std::move(handler));
    tls_ ? tls_->async_read_some(room, std::move(done))
         : socket_.async_read_some(room, std::move(done));
  }

  void async_write_some(const auto& buffers, auto handler) {
    outgoing_ = beast::buffers_to_string(buffers);
    Completion done = erased(std::move(handler));
    tls_ ? tls_->async_write_some(asio::buffer(outgoing_), std::move(done))
         : socket_.async_write_some(asio::buffer(outgoing_), std::move(done));
  }

  friend void async_teardown(beast::role_type /*role*/, MaybeTlsStream& stream, auto handler) {
    stream.close();
    asio::post(
        stream.get_executor(),
        [done = erased([handler = std::move(handler)](error_code error, std::size_t) mutable {
           handler(error);
         })] { done({}, 0); });
  }

 private:
  /// Beast's handlers can only be moved, and a `std::function` must be copyable.
  template <class Handler>
  static Completion erased(Handler handler) {
    return [held = std::make_shared<Handler>(std::move(handler))](
               error_code error, std::size_t bytes) { (*held)(error, bytes); };
  }

  Tcp::socket socket_;
  std::optional<asio::ssl::stream<Tcp::socket&>> tls_;
  std::string outgoing_;
};

using Socket = beast::websocket::stream<MaybeTlsStream, /*deflateSupported=*/false>;

Message explain(error_code error, const BaseUrl& server) {
  const std::string name = server.authority();
  if (error == asio::error::timed_out || error == beast::error::timeout) {
    return message("{0} does not answer.", name);
  }
  if (error == asio::error::connection_refused) {
    return message("No server is running at {0}: the connection was refused.", name);
  }
  if (error == http::error::body_limit || error == beast::websocket::error::message_too_big) {
    return message("{0} sent more than the limit of {1} MB.", name, largest_answer / megabyte);
  }
  if (error == http::error::end_of_stream || error == http::error::partial_message ||
      error == beast::websocket::error::closed || error == asio::error::eof ||
      error == asio::error::connection_reset || error == asio::ssl::error::stream_truncated) {
    return message("{0} closed the connection.", name);
  }
  return message("The connection to {0} failed: {1}.", name, error.message());
}

HttpReply reply_of(http::response<http::string_body> response) {
  return {static_cast<int>(response.result_int()), std::move(response.body()),
          std::string(response[http::field::location])};
}

class BeastTransport final : public Transport {
 public:
  explicit BeastTransport(const std::stop_token& stop)
      : stop_(stop), on_stop_(stop, [this] { nudge(); }) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): only the handlers of cancelled operations run
  ~BeastTransport() override { hang_up(); }

  Result<HttpReply> request(const BaseUrl& server, const std::string& route,
                            const std::string& json, const std::string& bearer) override {
    const http::verb verb = json.empty() ? http::verb::get : http::verb::post;
    if (const auto made = connect(server); !made) return failure(made.error());
    http::request<http::string_body> outgoing(verb, server.path + route, 11, json);
    outgoing.set(http::field::host, server.authority());
    outgoing.set(http::field::user_agent, "Noughts");
    if (!bearer.empty()) outgoing.set(http::field::authorization, "Bearer " + bearer);
    if (verb == http::verb::post) outgoing.set(http::field::content_type, "application/json");
    outgoing.prepare_payload();

    http::response_parser<http::string_body> parser;
    parser.body_limit(largest_answer);
    error_code error =
        await(patience, [&](Done done) { http::async_write(stream(), outgoing, done); });
    if (!error) {
      error =
          await(patience, [&](Done done) { http::async_read(stream(), incoming_, parser, done); });
    }
    hang_up();
    if (error) return failure(explain(error, server));
    return reply_of(parser.release());
  }

  bool has_connected() const override { return has_connected_; }

  Result<std::optional<HttpReply>> open_socket(const BaseUrl& server,
                                               const std::string& route) override {
    if (const auto made = connect(server); !made) return failure(made.error());
    socket_->read_message_max(largest_answer);
    socket_->set_option(beast::websocket::stream_base::timeout{patience, longest_silence, true});
    beast::websocket::response_type response;
    const error_code error = await(patience, [&](Done done) {
      socket_->async_handshake(response, server.authority(), server.path + route, done);
    });
    if (error == beast::websocket::error::upgrade_declined) return reply_of(std::move(response));
    if (error) return failure(explain(error, server));
    return std::nullopt;
  }

  Result<> send(std::string_view text) override {
    const error_code error = await(
        patience, [&](Done done) { socket_->async_write(asio::buffer(text), done); }, last_words);
    if (error) return failure(explain(error, server_));
    return {};
  }

  void say_goodbye() override {
    const auto close = [&](Done done) {
      socket_->async_close(beast::websocket::close_code::going_away, done);
    };
    await(last_words, close, last_words);
  }

  Result<std::optional<std::string>> receive(std::optional<Clock::time_point> end) override {
    // The read outlives a nudge: cancelling it would break the socket.
    if (!is_reading_ && !read_) {
      is_reading_ = true;
      socket_->async_read(incoming_, Completion([this](error_code error, std::size_t /*bytes*/) {
                            is_reading_ = false;
                            read_ = error;
                          }));
    }
    while (!read_ && !std::exchange(is_nudged_, false) && !stop_.stop_requested()) {
      if ((end ? io_.run_one_until(*end) : io_.run_one()) == 0) break;
    }
    const auto error = std::exchange(read_, std::nullopt);
    if (!error) return std::nullopt;
    if (*error) return failure(explain(*error, server_));
    std::string text = beast::buffers_to_string(incoming_.data());
    incoming_.clear();
    return text;
  }

  void pause(std::chrono::milliseconds length) override {
    hang_up();
    const auto end = Clock::now() + length;
    while (!stop_.stop_requested() && Clock::now() < end) io_.run_one_until(end);
  }

  void nudge() override {
    asio::post(io_, [this] { is_nudged_ = true; });
  }

 private:
  MaybeTlsStream& stream() { return socket_->next_layer(); }

  /// Starts an operation and waits for it. One that is late is ended by closing the connection.
  error_code await(Clock::duration limit, const std::function<void(Done)>& start,
                   Clock::duration after_stop = {}) {
    std::optional<error_code> outcome;
    start({&outcome});
    for (auto end = Clock::now() + limit; !outcome && Clock::now() < end;) {
      if (stop_.stop_requested()) end = std::min(end, Clock::now() + after_stop);
      io_.run_one_until(end);
    }
    if (outcome) return *outcome;
    stream().close();
    while (!outcome) io_.run_one();
    return asio::error::timed_out;
  }

  void hang_up() {
    if (!socket_) return;
    stream().close();
    while (is_reading_) io_.run_one();
    io_.poll();
    socket_ = nullptr;
    read_.reset();
    incoming_.clear();
  }

  /// A look-up cannot be cancelled, so it has a thread that nobody waits for.
  Result<std::vector<asio::ip::address>> look_up(const std::string& host) const {
    error_code not_a_number;
    const auto number = asio::ip::make_address(host, not_a_number);
    if (!not_a_number) return std::vector{number};

    std::packaged_task task([host] {
      asio::io_context io;
      error_code unknown;
      std::vector<asio::ip::address> addresses;
      for (const auto& entry : Tcp::resolver(io).resolve(host, "", unknown)) {
        addresses.push_back(entry.endpoint().address());
      }
      return addresses;
    });
    auto found = task.get_future();
    std::thread(std::move(task)).detach();
    for (const auto end = Clock::now() + patience; !stop_.stop_requested() && Clock::now() < end;) {
      if (found.wait_for(20ms) != std::future_status::ready) continue;
      if (auto addresses = found.get(); !addresses.empty()) return addresses;
      break;
    }
    return failure("Cannot find {0}. Check its spelling, and your connection.", host);
  }

  Result<> connect(const BaseUrl& server) {
    hang_up();
    server_ = server;
    has_connected_ = false;
    const auto addresses = look_up(server.host);
    if (!addresses) return failure(addresses.error());
    socket_ = std::make_unique<Socket>(io_);
    error_code error;
    for (const asio::ip::address& address : *addresses) {
      stream().close();
      const bool is_last = &address == &addresses->back();
      error = await(is_last ? patience : patience_among_addresses, [&](Done done) {
        stream().socket().async_connect({address, server.port}, done);
      });
      if (!error) break;
    }
    if (!error) stream().socket().set_option(Tcp::no_delay(true), error);
    if (error) return failure(explain(error, server));
    Result<> ready = server.is_secure ? shake_hands(server) : Result<>();
    has_connected_ = ready.has_value();
    return ready;
  }

  Result<> shake_hands(const BaseUrl& server) {
    if (!trust_) {
      trust_ = std::make_unique<asio::ssl::context>(asio::ssl::context::tls_client);
      trust_->set_default_verify_paths();  // This honours SSL_CERT_FILE and SSL_CERT_DIR.
      trust_->set_verify_mode(asio::ssl::verify_peer);
      SSL_CTX_set_min_proto_version(trust_->native_handle(), TLS1_2_VERSION);
    }
    auto& tls = stream().secure(*trust_);
    SSL* session = tls.native_handle();
    const char* host = server.host.c_str();
    const bool is_number = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host) == 1;
    const bool is_named = is_number || (SSL_set1_host(session, host) == 1 &&
                                        SSL_set_tlsext_host_name(session, host) == 1);
    if (!is_named) return failure(explain(asio::error::invalid_argument, server));

    const error_code error = await(
        patience, [&](Done done) { tls.async_handshake(asio::ssl::stream_base::client, done); });
    if (!error) return {};
    if (const auto verdict = SSL_get_verify_result(session); verdict != X509_V_OK) {
      return failure("The certificate of {0} is not trusted: {1}.", server.authority(),
                     X509_verify_cert_error_string(verdict));
    }
    if (error.category() != asio::error::get_ssl_category()) return failure(explain(error, server));
    return failure("{0} does not speak https: {1}. Does its address begin with http://?",
                   server.authority(), error.message());
  }

  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy_{io_.get_executor()};
  std::unique_ptr<asio::ssl::context> trust_;
  std::unique_ptr<Socket> socket_;
  BaseUrl server_;
  beast::flat_buffer incoming_;
  bool has_connected_ = false;
  bool is_reading_ = false;
  std::optional<error_code> read_;  ///< How the last read ended, until `receive` passes it on.
  bool is_nudged_ = false;
  std::stop_token stop_;
  std::stop_callback<std::function<void()>> on_stop_;
};

}  // namespace

std::unique_ptr<Transport> Transport::create(const std::stop_token& stop) {
  return std::make_unique<BeastTransport>(stop);
}

}  // namespace noughts
