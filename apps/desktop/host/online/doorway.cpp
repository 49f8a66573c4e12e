#include <limits>

#include "app/online/your_games.hpp"
#include "base/unicode.hpp"
#include "board/names.hpp"
#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/online/server_field.hpp"
#include "online/protocol/identifiers.hpp"
#include "screens/online_words.hpp"

namespace noughts::desktop {
namespace {

class DesktopDoorway final : public app::YourGames {
 public:
  DesktopDoorway(app::Host& host, DesktopNetwork& network, Store& store,
                 const client::HomeServer& home)
      : YourGames(host), network_(&network), store_(&store), home_(&home), server_field_(host) {}

  app::Node code_form() override {
    const auto join = [this] {
      if (const auto address = read()) enter(client::Join{*address, host().player()});
    };
    const auto watch = [this] {
      if (const auto address = read()) enter(client::Watch{*address});
    };
    const app::Node typed =
        field("code", message("The link or the code that you were sent"), address_, "join");
    const app::Node paste =
        app::Node::object({{"kind", "button"}, {"label", message("Paste")}, {"pastes", true}})
            .doing("paste",
                   [this](const std::string& text) { address_ = {std::string(trim(text))}; });
    return app::group(
        "words", {app::group("inline", {typed, paste}),
                  client::needs_a_server(address_.text) ? server_field_.block("join") : app::Node(),
                  app::group("buttons", {app::button("join", message("Join"), join),
                                         app::button("watch", message("Watch"), watch)})});
  }

 private:
  app::ListedSeat listed(const KeptSeat& seat) const {
    // Two windows that play each other share this list.
    const Message place =
        comma_list({verbatim(seat.name.empty() ? mark_label(seat.mark) : seat.name),
                    client::seat_place(seat)});
    // A look at the menu must not start a server.
    return {seat.id,    seat_route(seat.id, seat.mark),
            seat.token, seat.is_home ? home_server : seat.server,
            seat.rules, seat.opponent,
            place,      !seat.is_home || home_->is_running()};
  }

  /// A database that cannot be read is reported by whatever else uses it.
  std::vector<app::ListedSeat> listed(const Result<std::vector<KeptSeat>>& kept) const {
    std::vector<app::ListedSeat> seats;
    for (const KeptSeat& seat : kept.value_or(std::vector<KeptSeat>()))
      seats.push_back(listed(seat));
    return seats;
  }

  std::vector<app::ListedSeat> seats_under_way() override {
    return listed(store_->list_seats(std::numeric_limits<int>::max()));
  }
  std::vector<app::ListedSeat> seats_in(const std::string& id) override {
    return listed(store_->find_seats(id));
  }
  app::ListedSeat carry_over(const app::ListedSeat& seat, const std::string& next) override {
    auto kept = network_->find_seat(seat.route);
    if (!kept) return seat;
    kept->id = next;
    kept->is_under_way = true;
    host().succeeded(store_->keep_seat(*kept));
    return listed(*kept);
  }
  void retire(const app::ListedSeat& seat) override {
    auto kept = network_->find_seat(seat.route);
    if (!kept) return;
    kept->is_under_way = false;
    host().succeeded(store_->keep_seat(*kept));
  }
  void forget(const app::ListedSeat& seat) override {
    if (const auto kept = network_->find_seat(seat.route))
      host().succeeded(store_->forget_seat(*kept));
  }

  void enter(const client::GameRequest& request) { network_->enter(host(), request, "#friend"); }

  /// None if a field is wrong, which then says why.
  std::optional<client::GameAddress> read() {
    const bool is_code = client::needs_a_server(address_.text);
    const auto server = is_code ? server_field_.read() : std::nullopt;
    if (server || !is_code) {
      const auto address = trim(address_.text).empty()
                               ? failure(code_advice())
                               : client::parse_game_address(address_.text, server);
      if (address_.accepts(address)) return *address;
    }
    host().effect("showProblem");
    return std::nullopt;
  }

  DesktopNetwork* network_;
  Store* store_;
  const client::HomeServer* home_;
  app::Field address_;
  ServerField server_field_;
};

}  // namespace

std::unique_ptr<app::Doorway> DesktopNetwork::doorway(app::Host& host) {
  return std::make_unique<DesktopDoorway>(host, *this, *store_, home_);
}

}  // namespace noughts::desktop
