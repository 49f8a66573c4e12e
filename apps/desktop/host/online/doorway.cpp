#include "base/unicode.hpp"
#include "board/names.hpp"
#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/online/server_field.hpp"
#include "online/protocol/identifiers.hpp"

namespace noughts::desktop {
namespace {

class DesktopDoorway final : public app::Doorway {
 public:
  DesktopDoorway(app::Host& host, DesktopNetwork& network, Store& store)
      : host_(&host), network_(&network), store_(&store), server_field_(host) {}

  std::vector<app::SeatedGame> games() override {
    constexpr int most_listed = 200;
    std::vector<app::SeatedGame> games;
    // A database that cannot be read is reported by whatever else uses it.
    for (const KeptSeat& seat : store_->list_seats(most_listed).value_or(std::vector<KeptSeat>())) {
      // Two windows that play each other share this list.
      const std::vector detail{verbatim(seat.name.empty() ? mark_label(seat.mark) : seat.name),
                               client::seat_place(seat), verbatim(local_time(seat.seen_at))};
      games.push_back(
          {seat_route(seat.id, seat.mark), seat.rules, seat.opponent, comma_list(detail)});
    }
    return games;
  }

  app::Node code_form() override {
    const auto join = [this] {
      if (const auto address = read()) enter(client::Join{*address, host_->player()});
    };
    const auto watch = [this] {
      if (const auto address = read()) enter(client::Watch{*address});
    };
    const app::Node typed =
        field("code", message("The link or the code that you were sent"), address_, "join");
    return app::group(
        "words",
        {app::group("inline", {typed, app::button("join", message("Join"), join),
                               app::button("watch", message("Watch"), watch)}),
         client::needs_a_server(address_.text) ? server_field_.block("join") : app::Node()});
  }

 private:
  void enter(const client::GameRequest& request) { network_->enter(*host_, request, "#friend"); }

  /// None if a field is wrong, which then says why.
  std::optional<client::GameAddress> read() {
    const bool is_code = client::needs_a_server(address_.text);
    const auto server = is_code ? server_field_.read() : std::nullopt;
    if (server || !is_code) {
      const auto address =
          trim(address_.text).empty()
              ? failure("Type the {0} letters and digits of the code, or paste the whole link.",
                        online::code_length)
              : client::parse_game_address(address_.text, server);
      if (address_.accepts(address)) return *address;
    }
    host_->effect("showProblem");
    return std::nullopt;
  }

  app::Host* host_;
  DesktopNetwork* network_;
  Store* store_;
  app::Field address_;
  ServerField server_field_;
};

}  // namespace

std::unique_ptr<app::Doorway> DesktopNetwork::doorway(app::Host& host) {
  return std::make_unique<DesktopDoorway>(host, *this, *store_);
}

}  // namespace noughts::desktop
