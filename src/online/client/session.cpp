#include "online/client/session.hpp"

#include <algorithm>
#include <iterator>

namespace noughts::client {
namespace {

using online::Action;

/// The server answers a request only with the state that follows from it.
bool is_settled(const online::ClientMessage& request, const Replica& before, const Replica& now) {
  const bool has_moved = now.game().progress() != before.game().progress();
  const auto* taking = std::get_if<online::TakeAction>(&request);
  if (taking == nullptr) return has_moved;
  if (!now.allows(taking->action)) return true;
  if (taking->action == Action::resign || taking->action == Action::cancel) return false;
  return has_moved || now.situation().offer != before.situation().offer;
}

}  // namespace

RemoteTable::Session::Session(Store& store, HomeServer& home, GameRequest game_request,
                              std::string language, std::function<void()> wake)
    : keeper_(store), wake_(wake) {
  std::optional<KeptSeat> spare = keeper_.recognise(game_request);
  connection_ = std::make_unique<Connection>(home, std::move(game_request), std::move(spare),
                                             std::move(language), std::move(wake));
}

// NOLINTNEXTLINE(bugprone-exception-escape): its variants are never valueless.
RemoteTable::Session::~Session() {
  if (!connection_) return;
  // A seat that was given just now would be lost for good. A match made just now must stand.
  wake_ = [] {};
  for (poll(); !backlog_.empty();) poll();
  if (connection_ && replica_ && replica_->view().seeking && replica_->allows(Action::cancel)) {
    connection_->post(socket_, online::TakeAction{Action::cancel});
    // Without a socket the server passes the search over, but may have matched it already.
    if (is_connected()) keeper_.forget();
  }
}

Changes RemoteTable::Session::poll() {
  if (!connection_) return {};
  const bool is_behind = !backlog_.empty();
  if (!is_behind) std::ranges::move(connection_->take_news(), std::back_inserter(backlog_));
  // The following game waits for the next poll, so that each result is seen with its own board.
  const auto has_new_result = [&] {
    return changes_.ended || (changes_.new_game && replica_ && replica_->game().is_over());
  };
  for (; !backlog_.empty() && !has_new_result(); backlog_.pop_front()) {
    changes_.any = true;
    std::visit([this](const auto& item) { take(item); }, backlog_.front());
    commentary_.tell(Notice::Kind::warning, keeper_.take_warnings());
  }
  if (is_behind || !backlog_.empty()) wake_();
  if (ending_) connection_.reset();
  return std::exchange(changes_, {});
}

void RemoteTable::Session::send(const online::ClientMessage& request) {
  request_ = request;
  connection_->post(socket_, request);
}

std::string RemoteTable::Session::link() const {
  return replica_ && server_ ? Link{*server_, replica_->view().id}.url() : "";
}

Time RemoteTable::Session::left_of(Time span) const {
  const auto passed = std::chrono::steady_clock::now() - heard_at_;
  return std::max(span - std::chrono::duration_cast<Time>(passed), Time(0));
}

void RemoteTable::Session::take(const Place& place) {
  server_ = place.link.server;
  if (place.seat) keeper_.sit(*place.seat);
}

void RemoteTable::Session::take(const news::Heard& heard) {
  if (heard.socket == rejected_socket_) return;
  if (const auto* view = std::get_if<online::View>(&heard.message)) {
    const bool is_same_game = replica_ && replica_->view().id == view->id;
    adopt(is_same_game ? replica_->after(*view) : Replica::of(*view), heard.socket);
  } else if (const auto* update = std::get_if<online::Update>(&heard.message)) {
    adopt(replica_ && heard.socket == socket_
              ? replica_->after(*update)
              : failure("The server sent a change to a game that it has not shown."),
          heard.socket);
  } else if (const auto* error = std::get_if<online::Error>(&heard.message)) {
    request_.reset();
    commentary_.tell(Notice::Kind::refusal, {explain(*error)});
  }
}

void RemoteTable::Session::take(news::ClaimDue /*due*/) {
  if (!replica_ || !replica_->situation().claim_in) return;
  Replica due = replica_->once_claim_is_due();
  commentary_.compare(*replica_, due, false);
  replica_ = std::move(due);
}

void RemoteTable::Session::take(const news::Dropped& dropped) {
  socket_ = 0;
  if (!replica_ || std::exchange(told_of_loss_, true)) return;
  commentary_.tell(Notice::Kind::connection, {message("{0} Trying again...", dropped.cause)});
}

void RemoteTable::Session::take(const news::Ended& ended) {
  has_failed_ = !ended.is_gone || !is_asking(Action::cancel);
  ending_ = has_failed_ ? ended.cause : message("The game is cancelled.");
  if (ended.is_gone) keeper_.forget();
  request_.reset();
  socket_ = 0;
}

void RemoteTable::Session::adopt(Result<Replica> state, std::uint64_t socket) {
  if (!state) {
    rejected_socket_ = socket;
    connection_->reject(socket, state.error());
    return;
  }
  if (std::exchange(told_of_loss_, false)) {
    commentary_.tell(Notice::Kind::connection, {message("Connected again.")});
  }
  if (replica_ && replica_->view().id == state->view().id) {
    commentary_.compare(*replica_, *state, is_asking(Action::decline));
    changes_.moved |= state->view().moves != replica_->view().moves;
    changes_.ended |= state->game().is_over() && !replica_->game().is_over();
    if (request_ && is_settled(*request_, *replica_, *state)) request_.reset();
  } else {
    commentary_.begin(*state, replica_.has_value());
    changes_.new_game = true;
    request_.reset();
  }
  if (const auto& invitation = state->view().invitation; invitation && keeper_.is_home()) {
    if (const auto outside = parse_server(invitation->link)) {
      server_ = *outside;
      keeper_.note_address(*outside);
    }
  }
  keeper_.keep(*state);
  replica_ = std::move(*state);
  heard_at_ = std::chrono::steady_clock::now();
  if (std::exchange(socket_, socket) != socket && request_) connection_->post(socket, *request_);
}

bool RemoteTable::Session::is_asking(Action action) const {
  const auto* taking = request_ ? std::get_if<online::TakeAction>(&*request_) : nullptr;
  return taking != nullptr && taking->action == action;
}

}  // namespace noughts::client
