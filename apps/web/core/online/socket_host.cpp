#include "web/core/online/socket_host.hpp"

#include "screens/club_words.hpp"
#include "web/core/online/courier.hpp"
#include "web/core/online/seats.hpp"
#include "web/core/online/sign_in.hpp"

namespace noughts::app {

SocketHost::SocketHost(Host& host, Way way, const std::string& id)
    : host_(&host),
      only_watches_(way == Way::to_watch),
      trail_(id, way == Way::to_one_game),
      card_(host) {
  open();
}

void SocketHost::open() {
  Seats seats(*host_);
  if (token_.empty() && !only_watches_) token_ = seats.token(trail_.id());
  seats.keep(trail_.id(), token_);
  has_heard_ = false;
  check_ = {};
  socket_ = host_->ask("socket", Node::object({{"url", "api/games/" + trail_.id() + "/socket"}}),
                       [this](const Fields& event) { take(event); });
}

void SocketHost::take(const Fields& event) {
  const std::string& kind = event.text("event");
  if (kind == "received") return hear(event.text("text"));
  if (kind == "dropped") return note_drop();
  has_heard_ = false;
  key_ = token_.empty() && !only_watches_ ? KeptSignIn(*host_).session() : token_;
  post(++sockets_opened_, online::Hello{key_, host_->surroundings().language});
}

void SocketHost::hear(const std::string& text) {
  auto heard = online::read_server_message(text);
  if (!heard)
    return reject(sockets_opened_,
                  message("The server's message makes no sense. {0}", heard.error()));
  const auto* error = std::get_if<online::Error>(&*heard);
  if (error != nullptr && part({error->status, explain(*error)})) return;
  const std::string id = trail_.id();
  const GameTrail::Step step = trail_.hear(*heard);
  news_.emplace_back(news::Heard{*heard, sockets_opened_, step == GameTrail::Step::move_on});
  const online::Situation* situation = situation_in(*heard);
  if (situation == nullptr) return;
  if (!std::exchange(has_heard_, true)) tell_socket("trust");
  claim_due_.reset();
  if (const auto& wait = situation->claim_in; wait && *wait < std::chrono::years(1))
    claim_due_ = std::chrono::steady_clock::now() + *wait;
  if (trail_.take_wish_for_card()) fetch_card();
  if (step == GameTrail::Step::circle) end(circle_line(), false);
  if (step != GameTrail::Step::move_on) return;
  if (!only_watches_) Seats(*host_).retire(id);
  open();
}

bool SocketHost::part(const Refusal& refusal) {
  if (refusal.status != 0 && is_passing(refusal.status)) {
    tell_socket("reconnect");
  } else if (refusal.is(Status::not_found)) {
    forget_seat();
    trail_.go_back() ? open() : end(refusal.cause, true);
  } else if (refusal.is(Status::no_seat) && !key_.empty()) {
    // The game is still there, to be watched or to be come back to after signing in.
    warnings_.push_back(token_.empty() ? ended_session_line() : refusal.cause);
    token_.empty() ? Seats(*host_).sign_out(key_) : forget_seat();
    token_.clear();
    open();
  } else if (!has_heard_) {
    end(refusal.cause, false);
  } else {
    return false;
  }
  return true;
}

void SocketHost::fetch_card() {
  constexpr int tries = 3;
  card_.start({"games/" + trail_.id() + "/card"}, tries, [this](const Answer& answer) {
    if (const auto card = online::read_card(answer.value_or(""))) news_.emplace_back(*card);
  });
}

void SocketHost::note_drop() {
  news_.emplace_back(news::Dropped{message("The connection is lost.")});
  claim_due_.reset();
  // A browser does not say why a socket was refused.
  if (std::exchange(has_heard_, false) || check_) return;
  check_ = ask_server(*host_, {"games/" + trail_.id()}, [this](const Answer& answer) {
    if (is_refused(answer, Status::not_found)) part(answer.error());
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
  if (!now.awaits_next_game()) Seats(*host_).retire(now.view().id);
}

void SocketHost::forget_seat() { Seats(*host_).forget(trail_.id()); }

void SocketHost::keep_request(const std::string& id, std::optional<WaitingRequest> request) {
  if (request) request->token = token_;
  app::keep_request(*host_, id, std::move(request));
}

std::optional<WaitingRequest> SocketHost::kept_request(const std::string& id) {
  return app::kept_request(*host_, id);
}

}  // namespace noughts::app
