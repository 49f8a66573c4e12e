#include "session/online_session.hpp"

#include <iterator>

namespace noughts {
namespace {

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

// NOLINTNEXTLINE(bugprone-exception-escape): its variants are never valueless.
OnlineSession::~OnlineSession() {
  if (ending_) return;
  // A seat that was given just now would be lost for good. A match made just now must stand.
  is_leaving_ = true;
  for (poll(); !backlog_.empty() && !ending_;) poll();
  if (view().seeking && allows(Action::cancel)) {
    host_->post(socket_, online::TakeAction{Action::cancel});
    // Without a socket the server passes the search over, but may have matched it already.
    if (is_connected()) host_->forget_seat();
  }
}

Changes OnlineSession::poll() {
  if (ending_) return {};
  const bool is_behind = !backlog_.empty();
  if (!is_behind) std::ranges::move(host_->take_news(), std::back_inserter(backlog_));
  // The following game waits for the next poll, so that each result is seen with its own board.
  const auto has_new_result = [&] {
    return changes_.ended || (changes_.new_game && replica_ && replica_->game().is_over());
  };
  for (; !backlog_.empty() && !has_new_result(); backlog_.pop_front()) {
    changes_.any = true;
    std::visit([this](const auto& item) { take(item); }, backlog_.front());
  }
  const std::vector<Message> warnings = host_->take_warnings();
  commentary_.tell(Notice::Kind::warning, warnings);
  changes_.any |= !warnings.empty();
  if ((is_behind || !backlog_.empty()) && !is_leaving_) host_->wake();
  return std::exchange(changes_, {});
}

const online::View& OnlineSession::view() const {
  static const online::View no_view;
  return replica_ ? replica_->view() : no_view;
}

const SavedGame& OnlineSession::current() const {
  static const SavedGame no_game{.game = Game({}), .origin = Origin::online};
  return replica_ ? replica_->saved() : no_game;
}

Stage OnlineSession::stage() const {
  if (ending_) return Stage::closed;
  if (!replica_) return Stage::connecting;
  if (game().is_over()) return Stage::over;
  return replica_->is_full() ? Stage::playing : Stage::waiting;
}

bool OnlineSession::is_under_way() const {
  return view().you &&
         (stage() == Stage::playing || (stage() == Stage::over && current().has_next_game()) ||
          (stage() == Stage::waiting && !view().seeking));
}

std::optional<online::Invitation> OnlineSession::invitation() const {
  return stage() == Stage::waiting ? view().invitation : std::nullopt;
}

void OnlineSession::take(const news::Heard& heard) {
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

void OnlineSession::take(news::ClaimDue /*due*/) {
  if (!replica_ || !replica_->situation().claim_in) return;
  Replica due = replica_->once_claim_is_due();
  commentary_.compare(*replica_, due, false);
  replica_ = std::move(due);
}

void OnlineSession::take(const news::Dropped& dropped) {
  socket_ = 0;
  if (!replica_ || std::exchange(told_of_loss_, true)) return;
  commentary_.tell(Notice::Kind::connection, {message("{0} Trying again...", dropped.cause)});
}

void OnlineSession::take(const news::Ended& ended) {
  has_failed_ = !ended.is_gone || !is_asking(Action::cancel);
  ending_ = has_failed_ ? ended.cause : message("The game is cancelled.");
  if (ended.is_gone) host_->forget_seat();
  request_.reset();
  socket_ = 0;
}

void OnlineSession::adopt(Result<Replica> state, std::uint64_t socket) {
  if (!state) {
    rejected_socket_ = socket;
    host_->reject(socket, state.error());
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
  host_->keep(*state);
  replica_ = std::move(*state);
  heard_at_ = std::chrono::steady_clock::now();
  if (std::exchange(socket_, socket) != socket && request_) host_->post(socket, *request_);
}

}  // namespace noughts
