#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/online/server_field.hpp"

namespace noughts::desktop {
namespace {

/// A friend can be invited to this computer. Any other game needs a server.
class DesktopVenue final : public app::Venue {
 public:
  DesktopVenue(app::Host& host, DesktopNetwork& network, const client::HomeServer& home)
      : host_(&host), network_(&network), home_(&home), server_field_(host) {}

  app::List choices(bool is_for_a_friend) override {
    Choice<std::string> places{message("Where?")};
    places.add("home", {message("On my home network"),
                        message("This computer hosts the game while Noughts is open.")});
    places.add("server", {message("On a server")});
    const auto pick = [this](const std::string& place) {
      refusal_ = {};
      host_->keep("invite_to", place);
    };
    const std::string current = prefers_home() ? "home" : "server";
    return {is_for_a_friend ? app::choice("where", offer(places, current, pick)) : app::Node(),
            is_for_a_friend && prefers_home() ? app::Node() : server_field_.block("start")};
  }

  bool check(bool is_for_a_friend) override {
    const bool is_at_home = is_for_a_friend && prefers_home();
    const Result<> installed = is_at_home ? home_->check_installed() : Result<>();
    refusal_ = installed ? Message() : installed.error();
    server_ = is_at_home ? std::nullopt : server_field_.read();
    return installed && (is_at_home || server_);
  }

  void create(const online::NewGame& game) override {
    network_->enter(*host_, client::Create{game, server_}, "#online");
  }

  Message refusal() const override { return refusal_; }

 private:
  bool prefers_home() const { return host_->setting("invite_to") != "server"; }

  app::Host* host_;
  DesktopNetwork* network_;
  const client::HomeServer* home_;
  ServerField server_field_;
  std::optional<client::Server> server_;
  Message refusal_;
};

}  // namespace

std::unique_ptr<app::Venue> DesktopNetwork::venue(app::Host& host) {
  return std::make_unique<DesktopVenue>(host, *this, home_);
}

}  // namespace noughts::desktop
