#include "app/online/your_games.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/answers.hpp"
#include "online/protocol/identifiers.hpp"
#include "screens/online_words.hpp"
#include "web/core/online/api.hpp"
#include "web/core/online/browser_network.hpp"
#include "web/core/online/seats.hpp"

namespace noughts::app {
namespace {

class BrowserDoorway final : public YourGames {
 public:
  using YourGames::YourGames;

  Node code_form() override;

 private:
  ListedSeat seat_of(const std::string& id) const { return {id, id, Seats(host()).token(id)}; }

  std::vector<ListedSeat> seats_under_way() override {
    std::vector<ListedSeat> seats;
    for (const std::string& id : Seats(host()).in_play()) {
      if (ListedSeat seat = seat_of(id); !seat.token.empty()) seats.push_back(std::move(seat));
    }
    return seats;
  }
  std::vector<ListedSeat> seats_in(const std::string& id) override {
    if (ListedSeat seat = seat_of(id); !seat.token.empty()) return {std::move(seat)};
    return {};
  }
  ListedSeat carry_over(const ListedSeat& seat, const std::string& next) override {
    Seats(host()).keep(next, seat.token);
    return seat_of(next);
  }
  void retire(const ListedSeat& seat) override { Seats(host()).retire(seat.id); }
  void forget(const ListedSeat& seat) override { Seats(host()).forget(seat.id); }

  void open_code();

  Field code_;
  Errand looking_up_;
};

Node BrowserDoorway::code_form() {
  return group("inline",
               {field("code", message("Have a code?"), code_, "open"),
                button("open", message("Open"), only_if(!looking_up_, [this] { open_code(); }))});
}

void BrowserDoorway::open_code() {
  const std::string_view typed = trim(code_.text);
  if (const std::string id = find_id(typed); !id.empty()) return host().go(id);
  const auto code = online::find_code(typed);
  if (!code) {
    code_.problem = code_advice();
    return host().effect("showProblem");
  }
  looking_up_ = ask_server(host(), {"codes/" + *code}, [this](const Answer& answer) {
    const auto id = answer ? online::read_id(*answer) : failure(answer.error().cause);
    if (code_.accepts(id)) host().go(*id);
  });
}

}  // namespace

std::string find_id(std::string_view link) {
  const auto is_part = [](char letter) { return is_letter(letter) || is_digit(letter); };
  std::string id;
  while (!link.empty()) {
    const std::string_view word = take_while(link, is_part);
    if (online::is_id(word)) id = word;
    if (word.empty()) link.remove_prefix(1);
  }
  return id;
}

std::unique_ptr<Doorway> BrowserNetwork::doorway(Host& host) {
  return std::make_unique<BrowserDoorway>(host);
}

}  // namespace noughts::app
