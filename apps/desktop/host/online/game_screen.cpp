#include "app/online/online_game_screen.hpp"
#include "board/names.hpp"
#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/system/qr_images.hpp"

namespace noughts::desktop {

class DesktopNetwork::RemoteGameScreen final : public app::OnlineGameScreen {
 public:
  RemoteGameScreen(app::Host& host, DesktopNetwork& network, const client::GameRequest& request,
                   std::string back)
      : OnlineGameScreen(host, client::connect(*network.store_, network.home_, request,
                                               host.surroundings().language, network.wake_)),
        network_(&network),
        request_(request),
        back_(std::move(back)) {
    network.shown_ = this;
  }
  ~RemoteGameScreen() override {
    // The next screen may be made before this one goes.
    if (network_->shown_ == this) network_->shown_ = nullptr;
  }

  using OnlineGameScreen::session;

  std::string route() const override {
    if (state().id.empty()) return back_;
    return state().you ? seat_route(state().id, *state().you) : session().link();
  }

 private:
  std::string qr_url(const online::Invitation& invitation) const override {
    return QrImages::url_of(invitation.link);
  }

  app::Node connecting_sheet() override {
    return unreached_sheet(app::text(session().status()),
                           app::button("cancel", message("Cancel"), [this] { host().go(back_); }));
  }

  app::Node closed_sheet() override {
    const auto retry = [this] {
      hang_up();
      network_->enter(host(), request_, back_);
    };
    // A game that was reached and then lost must not be made or joined a second time.
    return unreached_sheet(app::text(session().status(), "trouble"),
                           state().id.empty()
                               ? app::button("retry", message("Try again"), retry, "primary")
                               : app::Node());
  }

  app::Node unreached_sheet(const app::Node& status, const app::Node& way_on) {
    const app::Act forget = forgetting();
    const app::Node buttons = app::group(
        "buttons",
        {way_on, forget ? app::button("forget", message("Forget"), forget) : app::Node()});
    return sheet(host(), message("Online game"), {app::card({}, {status, buttons})}, back_);
  }

  void adorn(app::BoardLayout& layout, const GameScreen& screen) override {
    OnlineGameScreen::adorn(layout, screen);
    const app::Act share = [this] {
      host().open_dialog([&host = host(), url = session().link()] {
        return dialog(host, message("Online game"), {app::link_block(url)}, {}, message("Close"));
      });
    };
    layout.more.push_back({"share", message("Share"), share});
    if (session().is_under_way())
      layout.more.push_back({"forget", message("Forget"), forgetting()});
  }

  /// Nothing if no seat is known.
  app::Act forgetting() {
    const auto* back_to = std::get_if<client::Return>(&request_);
    if (!state().you && back_to == nullptr) return nullptr;
    const std::string seat =
        state().you ? route() : seat_route(back_to->seat.id, back_to->seat.mark);
    const Confirmation asked{message("Forget this game?"), message("Forget"), message("Cancel"),
                             message("You will not be able to take your seat in it again.")};
    return confirmed(host(), asked, [this, seat] {
      hang_up();
      if (const auto kept = network_->find_seat(seat))
        host().succeeded(network_->store_->forget_seat(*kept));
      host().replace("");
    });
  }

  void note_change() override {
    OnlineGameScreen::note_change();
    const Stage stage = session().stage();
    const bool is_needed = session().takes_moves() || session().can(Action::accept);
    const bool has_turned = std::exchange(stage_, stage) != stage && stage != Stage::waiting;
    if ((!std::exchange(was_needed_, is_needed) && is_needed) || has_turned)
      host().effect("beckon");
  }

  DesktopNetwork* network_;
  client::GameRequest request_;
  std::string back_;
  Stage stage_ = Stage::connecting;
  bool was_needed_ = false;
};

std::string seat_route(const std::string& id, Mark mark) {
  return id + '/' + std::string(mark_name(mark));
}

std::optional<KeptSeat> DesktopNetwork::find_seat(std::string_view route) const {
  const std::string id(route.substr(0, route.find('/')));
  for (const KeptSeat& seat : store_->find_seats(id).value_or(std::vector<KeptSeat>())) {
    if (seat_route(seat.id, seat.mark) == route) return seat;
  }
  return std::nullopt;
}

std::unique_ptr<app::Screen> DesktopNetwork::game_screen(app::Host& host, std::string_view route) {
  if (const auto seat = find_seat(route))
    return std::make_unique<RemoteGameScreen>(host, *this, client::Return{*seat}, "");
  if (route.starts_with("http")) {
    if (const auto address = client::parse_game_address(route))
      return std::make_unique<RemoteGameScreen>(host, *this, client::Watch{*address}, "");
  }
  host.tell(message("This game is gone"));
  return nullptr;
}

void DesktopNetwork::enter(app::Host& host, const client::GameRequest& request,
                           const std::string& back) {
  host.show(std::make_unique<RemoteGameScreen>(host, *this, request, back));
}

std::optional<Confirmation> DesktopNetwork::closing_question() const {
  if (home_.is_running()) {
    return Confirmation{
        message("Close Noughts and stop its server?"), message("Exit"), message("Stay"),
        message(
            "The games that this computer hosts will pause, and their links will not open. They "
            "go on when you return to one of them from the menu.")};
  }
  const auto leaving = shown_ != nullptr ? shown_->session().screen().leaving : std::nullopt;
  if (!leaving) return std::nullopt;
  return Confirmation{leaving->question, message("Exit"), message("Stay"), leaving->detail};
}

}  // namespace noughts::desktop
