#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/online/server_field.hpp"
#include "online/client/sign_ins.hpp"

namespace noughts::desktop {
namespace {

/// A friend can be invited to this computer. Any other game needs a server.
class DesktopVenue final : public app::Venue {
 public:
  DesktopVenue(app::Host& host, DesktopNetwork& network, const client::HomeServer& home,
               Store& store)
      : host_(&host),
        network_(&network),
        home_(&home),
        sign_ins_(store),
        server_field_(host),
        prefers_home_(host.setting("invite_to") != "server") {}

  void prefer(const app::Club& club) override {
    server_field_.set(club.server);
    prefers_home_ = false;
    back_ = "#lobby";
  }

  std::string member(bool is_for_a_friend) const override {
    const auto server = server_field_.peek();
    if (!server || is_at_home(is_for_a_friend)) return "";
    return sign_ins_.find(*server).value_or(SignIn{}).name;
  }

  bool is_at_home(bool is_for_a_friend) const override { return is_for_a_friend && prefers_home_; }

  app::List choices(bool is_for_a_friend) override {
    Choice<std::string> places{message("Where?")};
    places.add(
        "home",
        {message("On my home network"),
         home_->delay().value_or(message("This computer hosts the game while Noughts is open."))});
    places.add("server", {message("On a server")});
    const auto pick = [this](const std::string& place) {
      refusal_ = {};
      prefers_home_ = place == "home";
      host_->keep("invite_to", place);
    };
    const std::string current = prefers_home_ ? "home" : "server";
    return {is_for_a_friend ? app::choice("where", offer(places, current, pick)) : app::Node(),
            is_at_home(is_for_a_friend) ? app::Node() : server_field_.block("start")};
  }

  bool check(bool is_for_a_friend) override {
    const bool is_here = is_at_home(is_for_a_friend);
    const Result<> installed = is_here ? home_->check_installed() : Result<>();
    refusal_ = installed ? Message() : installed.error();
    server_ = is_here ? std::nullopt : server_field_.read();
    return installed && (is_here || server_);
  }

  void create(const online::NewGame& game) override {
    network_->enter(*host_, client::Create{game, server_}, back_);
  }

  Message refusal() const override { return refusal_; }

 private:
  app::Host* host_;
  DesktopNetwork* network_;
  const client::HomeServer* home_;
  client::SignIns sign_ins_;
  ServerField server_field_;
  bool prefers_home_;
  std::string back_ = "#online";
  std::optional<client::Server> server_;
  Message refusal_;
};

}  // namespace

std::unique_ptr<app::Venue> DesktopNetwork::venue(app::Host& host) {
  return std::make_unique<DesktopVenue>(host, *this, home_, *store_);
}

}  // namespace noughts::desktop
