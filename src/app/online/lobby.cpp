#include "app/online/lobby.hpp"

#include "app/diagrams.hpp"
#include "app/online/api.hpp"
#include "app/online/seats.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/answers.hpp"
#include "online/protocol/identifiers.hpp"
#include "session/replica.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

constexpr std::size_t most_games_listed = 12;

Message progress_of(const online::View& view) {
  if (!view.players.x || !view.players.o) return message("Waiting for an opponent");
  if (view.situation.verdict.outcome != Outcome::open) return message("Next game");
  return view.situation.can_move ? message("Your turn!") : message("Their turn");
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

Message no_server_line() {
  return message(
      "Playing online needs a Noughts server, and none answers at this address. "
      "Everything else works without one.");
}

void Lobby::poll() {
  if (host_->surroundings().has_server != true) return;
  std::vector<std::string> ids = Seats(*host_).in_play();
  ids.resize(std::min(ids.size(), most_games_listed));
  for (const std::string& id : ids) {
    if (!entries_.contains(id)) ask_after(id);
  }
}

void Lobby::ask_after(const std::string& id) {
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

Node Lobby::games_in_progress() {
  List rows;
  for (const std::string& id : Seats(*host_).in_play()) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) continue;
    const std::optional<online::View>& heard = found->second.view;
    if (!heard) continue;
    const online::View& view = *heard;
    const auto& opponent = view.players[other(view.you.value_or(Mark::x))];
    const Message title = game_title(view.rules);
    rows.push_back(link(*host_, id,
                        opponent ? message("{0}, {1}", title, player_title(*opponent)) : title,
                        "entry")
                       .with("isCurrent", view.situation.can_move)
                       .with("picture", picture_of(*host_, view.rules))
                       .with("detail", progress_of(view)));
  }
  return rows.empty() ? Node() : card(message("Your online games"), {group("list", rows)});
}

Node Lobby::invitation_link() {
  if (host_->surroundings().has_server != true) return {};
  return link(*host_, "#online", message("Online game"));
}

Node Lobby::code_form() {
  const std::optional<bool> has_server = host_->surroundings().has_server;
  if (has_server != true) return has_server ? text(no_server_line(), "soft") : Node();
  return group("inline",
               {field("code", message("Have a code?"), code_, "open"),
                button("open", message("Open"), only_if(!looking_up_, [this] { open_code(); }))});
}

void Lobby::open_code() {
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

}  // namespace noughts::app
