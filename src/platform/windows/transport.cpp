#include "platform/transport.hpp"

#include <thread>

#include "platform/abilities.hpp"

namespace noughts {
namespace {

/// Online play needs OpenSSL, which the build for Windows leaves out. So this reaches no server.
class NoTransport final : public Transport {
 public:
  Result<HttpReply> request(const BaseUrl& /*server*/, const std::string& /*route*/,
                            const std::string& /*json*/, const std::string& /*bearer*/) override {
    return failure(refusal_);
  }
  bool has_connected() const override { return false; }

  Result<std::optional<HttpReply>> open_socket(const BaseUrl& /*server*/,
                                               const std::string& /*route*/) override {
    return failure(refusal_);
  }
  Result<> send(std::string_view /*text*/) override { return failure(refusal_); }
  void say_goodbye() override {}
  Result<std::optional<std::string>> receive(
      std::optional<std::chrono::steady_clock::time_point> /*end*/) override {
    return failure(refusal_);
  }

  void pause(std::chrono::milliseconds length) override { std::this_thread::sleep_for(length); }
  void nudge() override {}

 private:
  Message refusal_ = check_for(Ability::online_play).error();
};

}  // namespace

std::unique_ptr<Transport> Transport::create(const std::stop_token& /*stop*/) {
  return std::make_unique<NoTransport>();
}

}  // namespace noughts
