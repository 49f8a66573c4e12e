#include "app/online/online_game_screen.hpp"
#include "board/names.hpp"
#include "desktop/host/online/desktop_network.hpp"
#include "desktop/host/system/qr_images.hpp"
#include "online/client/sign_ins.hpp"

namespace noughts::desktop {
namespace {

app::Way way_of(const client::GameRequest& request) {
  if (std::holds_alternative<client::Watch>(request)) return app::Way::to_watch;
  const auto* visit = std::get_if<client::Visit>(&request);
  return visit != nullptr && visit->stays ? app::Way::to_one_game : app::Way::to_play;
}

}  // namespace

class DesktopNetwork::RemoteGameScreen final : public app::OnlineGameScreen {
 public:
  RemoteGameScreen(app::Host& host, DesktopNetwork& network, const client::GameRequest& request,
                   std::string back)
      : OnlineGameScreen(host, way_of(request),
                         client::connect(*network.store_, network.home_, request,
                                         host.surroundings().language, network.wake_)),
        network_(&network),
        request_(request),
        back_(std::move(back)) {
    network.shown_ = this;
  }
  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out.
  ~RemoteGameScreen() override {
    hang_up();
    network_->courier_.dispatch();
    // The next screen may be made before this one goes.
    if (network_->shown_ == this) network_->shown_ = nullptr;
  }

  using OnlineGameScreen::session;

  std::string route() const override {
    if (state().id.empty()) return back_;
    const auto you = state().you;
    const bool has_token = you && !state().is_member[*you] && way() == app::Way::to_play;
    return has_token ? seat_route(state().id, *you) : route_to(state().id);
  }

 private:
  std::string address(const std::string& id) const override { return session().link(id); }

  std::string member() const override {
    const auto server = client::server_of(request_);
    return server ? client::SignIns(*network_->store_).find(*server).value_or(SignIn{}).name : "";
  }

  void enter_club(const std::string& route) override {
    const auto server = client::server_of(request_);
    if (server) host().keep("club", server->url());
    host().go(route);
  }

  void join(const std::string& name) override {
    const auto link = client::parse_game_address(session().link());
    if (host().succeeded(link)) network_->enter(host(), client::Join{*link, name}, route());
  }

  /// Where to go on after signing in.
  std::string onward() const {
    if (!state().id.empty()) return session().link();
    const auto* join = std::get_if<client::Join>(&request_);
    const auto* visit = std::get_if<client::Visit>(&request_);
    if (join == nullptr && visit == nullptr) return back_;
    const client::GameAddress& wanted = join != nullptr ? join->address : visit->address;
    if (const auto* link = std::get_if<client::Link>(&wanted)) return link->url();
    return client::server_of(wanted).url() + '/' + std::get<client::Code>(wanted).code;
  }

  std::string qr_url(const online::Invitation& invitation) const override {
    return QrImages::url_of(invitation.link);
  }

  app::Node connecting_sheet() override {
    return unreached_sheet(app::text(session().status()),
                           app::button("cancel", message("Cancel"), [this] { host().go(back_); }));
  }

  app::Node failure_sheet() override {
    const app::Node cause = app::text(session().status(), "trouble");
    if (session().closure() == Closure::needs_sign_in)
      return unreached_sheet(cause, sign_in_button(onward()));
    const auto retry = [this] {
      // A game that was reached and then lost must not be made or joined a second time.
      if (!state().id.empty()) return host().replace(route());
      hang_up();
      network_->enter(host(), request_, back_);
    };
    return unreached_sheet(cause, app::button("retry", message("Try again"), retry, "primary"));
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
        return dialog(host, message("Online game"),
                      {app::link_block(message("Send this link"), url)}, {}, message("Close"));
      });
    };
    layout.more.push_back({"link", message("Send this link"), share});
    if (const app::Act forget = forgetting(); forget && session().is_under_way())
      layout.more.push_back({"forget", message("Forget"), forget});
  }

  /// Nothing if no seat is known.
  app::Act forgetting() {
    const auto* back_to = std::get_if<client::Return>(&request_);
    const auto you = state().you;
    if (you ? state().is_member[*you] : back_to == nullptr) return nullptr;
    const std::string seat =
        you ? seat_route(state().id, *you) : seat_route(back_to->seat.id, back_to->seat.mark);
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
    const bool is_needed = session().is_awaited() || session().can(Action::accept);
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
  const app::Way way = app::take_way(route);
  if (const auto address = client::parse_game_address(route);
      address && route.starts_with("http")) {
    client::GameRequest request = client::Visit{*address, way == app::Way::to_one_game};
    if (way == app::Way::to_watch) request = client::Watch{*address};
    return std::make_unique<RemoteGameScreen>(host, *this, request, "");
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
