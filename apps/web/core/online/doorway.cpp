#include <map>

#include "app/blocks.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/answers.hpp"
#include "online/protocol/identifiers.hpp"
#include "session/replica.hpp"
#include "web/core/online/api.hpp"
#include "web/core/online/browser_network.hpp"
#include "web/core/online/seats.hpp"

namespace noughts::app {
namespace {

constexpr std::size_t most_games_listed = 12;

Message progress_of(const online::View& view) {
  if (!view.players.x || !view.players.o) return message("Waiting for an opponent");
  if (view.situation.verdict.outcome != Outcome::open) return message("Next game");
  return view.situation.can_move ? message("Your turn!") : message("Their turn");
}

class BrowserDoorway final : public Doorway {
 public:
  explicit BrowserDoorway(Host& host) : host_(&host) {}

  /// Asks after the seats, once it is known that there is a server.
  void poll() override;
  std::vector<SeatedGame> games() override;
  Node code_form() override;

 private:
  struct Entry {
    Errand asking;
    std::optional<online::View> view{};
  };

  void ask_after(const std::string& id);
  void open_code();

  Host* host_;
  std::map<std::string, Entry> entries_;
  Field code_;
  Errand looking_up_;
};

void BrowserDoorway::poll() {
  if (host_->surroundings().has_server != true) return;
  std::vector<std::string> ids = Seats(*host_).in_play();
  ids.resize(std::min(ids.size(), most_games_listed));
  for (const std::string& id : ids) {
    if (!entries_.contains(id)) ask_after(id);
  }
}

void BrowserDoorway::ask_after(const std::string& id) {
  const std::string token = Seats(*host_).token(id);
  const auto take = [this, id, token](const Answer& answer) {
    Seats seats(*host_);
    if (!answer && answer.error().is_gone()) seats.forget(id);
    const auto heard = online::read_server_message(answer.value_or(""));
    const auto* view = heard ? std::get_if<online::View>(&*heard) : nullptr;
    const auto state = view != nullptr ? Replica::of(*view) : failure(Message());
    if (!state) return;
    const auto& next = view->situation.next;
    const bool is_over = state->game().is_over();
    if (is_over) host_->succeeded(host_->library().save_online_game(id, state->saved()));
    if (next) seats.keep(*next, token);
    if (next || (is_over && !state->saved().has_next_game())) return seats.retire(id);
    entries_[id].view = *view;
  };
  entries_[id].asking = ask_server(*host_, {.route = "games/" + id, .token = token}, take);
}

std::vector<SeatedGame> BrowserDoorway::games() {
  std::vector<SeatedGame> games;
  for (const std::string& id : Seats(*host_).in_play()) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) continue;
    const std::optional<online::View>& heard = found->second.view;
    if (!heard) continue;
    const online::View& view = *heard;
    games.push_back({id, view.rules, view.players[other(view.you.value_or(Mark::x))],
                     progress_of(view), view.situation.can_move});
  }
  return games;
}

Node BrowserDoorway::code_form() {
  return group("inline",
               {field("code", message("Have a code?"), code_, "open"),
                button("open", message("Open"), only_if(!looking_up_, [this] { open_code(); }))});
}

void BrowserDoorway::open_code() {
  const std::string_view typed = trim(code_.text);
  if (const std::string id = find_id(typed); !id.empty()) return host_->go(id);
  const auto code = online::find_code(typed);
  if (!code) {
    code_.problem = message("Type the {0} letters and digits of the code, or paste the whole link.",
                            online::code_length);
    return;
  }
  looking_up_ = ask_server(*host_, {"codes/" + *code}, [this](const Answer& answer) {
    const auto id = answer ? online::read_id(*answer) : failure(answer.error().cause);
    if (code_.accepts(id)) host_->go(*id);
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
