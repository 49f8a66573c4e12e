#include "web/core/online/socket_host.hpp"

#include "web/core/online/api.hpp"
#include "web/core/online/seats.hpp"

namespace noughts::app {
namespace {

const online::Situation* situation_of(const online::ServerMessage& heard) {
  if (const auto* view = std::get_if<online::View>(&heard)) return &view->situation;
  const auto* update = std::get_if<online::Update>(&heard);
  return update != nullptr ? &update->situation : nullptr;
}

}  // namespace

SocketHost::SocketHost(Host& host, const std::string& id)
    : host_(&host), token_(Seats(host).token(id)) {
  open(id);
}

void SocketHost::open(const std::string& id) {
  id_ = id;
  Seats(*host_).keep(id, token_);
  socket_ = host_->ask("socket", Node::object({{"url", "api/games/" + id + "/socket"}}),
                       [this](const Fields& event) { take(event); });
}

void SocketHost::take(const Fields& event) {
  const std::string& kind = event.text("event");
  if (kind == "received") return hear(event.text("text"));
  if (kind == "dropped") return note_drop();
  has_heard_ = false;
  post(++sockets_opened_, online::Hello{token_, host_->surroundings().language});
}

void SocketHost::hear(const std::string& text) {
  const auto heard = online::read_server_message(text);
  if (!heard)
    return reject(sockets_opened_,
                  message("The server's message makes no sense. {0}", heard.error()));
  if (const auto* error = std::get_if<online::Error>(&*heard)) {
    const Refusal refusal{error->status, explain(*error)};
    if (refusal.status == 429 || refusal.status >= 500) return tell_socket("reconnect");
    if (refusal.is_gone() || !has_heard_) return end(refusal.cause, refusal.is_gone());
  }
  news_.emplace_back(news::Heard{*heard, sockets_opened_});
  const online::Situation* situation = situation_of(*heard);
  if (situation == nullptr) return;
  if (!std::exchange(has_heard_, true)) tell_socket("trust");
  claim_due_.reset();
  if (const auto& wait = situation->claim_in; wait && *wait < std::chrono::years(1))
    claim_due_ = std::chrono::steady_clock::now() + *wait;
  if (!situation->next) return;
  games_left_.insert(id_);
  if (games_left_.contains(*situation->next))
    return end(message("The server's games follow each other in a circle."), false);
  Seats(*host_).retire(id_);
  open(*situation->next);
}

void SocketHost::note_drop() {
  news_.emplace_back(news::Dropped{message("The connection is lost.")});
  // A browser does not say why a socket was refused.
  if (std::exchange(has_heard_, false) || check_) return;
  check_ =
      ask_server(*host_, {.route = "games/" + id_, .token = token_}, [this](const Answer& answer) {
        if (!answer && answer.error().is_gone()) end(answer.error().cause, true);
      });
}

void SocketHost::end(const Message& cause, bool is_gone) {
  socket_ = {};
  news_.emplace_back(news::Ended{cause, is_gone});
}

std::vector<News> SocketHost::take_news() {
  const auto now = std::chrono::steady_clock::now();
  if (claim_due_ && *claim_due_ <= now) {
    claim_due_.reset();
    news_.emplace_back(news::ClaimDue{});
  }
  if (claim_due_) host_->wake_in(std::chrono::ceil<Time>(*claim_due_ - now));
  return std::exchange(news_, {});
}

void SocketHost::tell_socket(const char* kind, const Node& text) {
  host_->effect(kind, Node::object({{"ticket", socket_.ticket()}, {"text", text}}));
}

void SocketHost::post(std::uint64_t socket, const online::ClientMessage& request) {
  if (socket == sockets_opened_) tell_socket("send", online::write(request));
}

void SocketHost::reject(std::uint64_t socket, const Message& why) {
  if (socket != sockets_opened_) return;
  warnings_.push_back(why);
  tell_socket("reconnect");
}

void SocketHost::keep(const Replica& now) {
  if (!now.view().you || !now.game().is_over()) return;
  const auto saved = host_->library().save_online_game(now.view().id, now.saved());
  if (!saved) warnings_.push_back(saved.error());
  if (!now.saved().has_next_game()) Seats(*host_).retire(now.view().id);
}

void SocketHost::forget_seat() { Seats(*host_).forget(id_); }

}  // namespace noughts::app
