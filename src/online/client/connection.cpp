#include "online/client/connection.hpp"

#include "platform/signals.hpp"

namespace noughts::client {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using online::Status;

/// How long it keeps trying a server that it has played on, and one that is busy from the start.
constexpr Clock::duration longest_outage = 10min;
constexpr Clock::duration first_patience = 5s;
/// A socket that lasted this long wipes out the troubles before it.
constexpr auto steady = 5s;
constexpr int most_nonsense = 3;

/// Short for the first minute, in which a server may only be restarting. It is uneven, so that the
/// server's clients do not all come back at once.
Time back_off(int failures) {
  const Time longest =
      failures > 80 ? 5s : std::min<Time>(100ms * (1 << std::min(failures, 4)), 1s);
  return longest * (50 + static_cast<int>(fresh_seed() % 51)) / 100;
}

news::Ended turned_away(const Refusal& refusal) {
  return {.cause = refusal.cause,
          .is_gone = refusal.is(Status::not_found),
          .needs_sign_in = refusal.is(Status::no_seat)};
}

}  // namespace

Connection::Connection(HomeServer& home, GameRequest request, Papers papers, std::string language,
                       std::function<void()> wake)
    : visitor_{transport_.get(), &home, std::move(language), stop_.get_token()},
      wake_(std::move(wake)),
      thread_(start_quiet_thread([this, request = std::move(request), papers = std::move(papers)] {
        run(request, papers);
      })) {}

Connection::~Connection() { stop_.request_stop(); }

std::optional<Place> Connection::take_place() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(place_, std::nullopt);
}

std::vector<News> Connection::take_news() {
  const std::scoped_lock lock(mutex_);
  news_taken_.notify_one();
  return std::exchange(news_, {});
}

void Connection::post(std::uint64_t socket, const online::ClientMessage& request) {
  const std::scoped_lock lock(mutex_);
  if (socket == socket_) posted_.push_back(online::write(request));
  transport_->nudge();
}

void Connection::reject(std::uint64_t socket, const Message& why) {
  const std::scoped_lock lock(mutex_);
  if (socket == socket_) rejection_ = why;
  transport_->nudge();
}

void Connection::run(const GameRequest& request, const Papers& papers) try {
  const Arrival place = arrive(visitor_, request, papers);
  if (place) {
    const std::scoped_lock lock(mutex_);
    place_ = *place;
  }
  if (!stop_.stop_requested()) wake_();
  report(place ? stay(*place) : turned_away(place.error()));
} catch (const std::exception& error) {
  report(news::Ended{verbatim(error.what())});
}

news::Ended Connection::stay(Place place) {
  using enum Parting::Kind;
  trail_ = {place.link.id, place.stays};
  bool is_known = place.is_new;
  int failures = 0;
  int nonsense_heard = 0;
  for (auto last_contact = Clock::now(); !stop_.stop_requested();) {
    const auto opened = Clock::now();
    const auto [kind, cause] = attend(place);
    if (has_heard_) {
      is_known = true;
      last_contact = Clock::now();
      if (last_contact - opened > steady) failures = nonsense_heard = 0;
    }
    if (kind == moved_on) continue;
    if (kind == gone || kind == signed_out || kind == refused)
      return {cause, kind == gone, kind == signed_out};
    if (kind == nonsense && ++nonsense_heard == most_nonsense) return {cause};
    if (!is_known && kind == unreachable) return {cause};
    if (Clock::now() - last_contact > (is_known ? longest_outage : first_patience)) return {cause};
    report(news::Dropped{cause});
    transport_->pause(back_off(failures++));
  }
  return {};
}

std::optional<Connection::Parting> Connection::part(int status, const Message& cause,
                                                    const Place& place) {
  using enum Parting::Kind;
  if (is_passing(status)) return Parting{busy, cause};
  if (status == static_cast<int>(Status::not_found))
    return Parting{trail_.go_back() ? moved_on : gone, cause};
  if (status == static_cast<int>(Status::no_seat))
    return Parting{place.session.empty() ? gone : signed_out, cause};
  return has_heard_ ? std::nullopt : std::optional(Parting{refused, cause});
}

Connection::Parting Connection::attend(Place& place) {
  using enum Parting::Kind;
  has_heard_ = false;
  claim_due_.reset();
  {
    const std::scoped_lock lock(mutex_);
    ++socket_;
    posted_.clear();
    rejection_.reset();
  }
  Server& server = place.link.server;
  if (place.seat && place.seat->is_home) {
    // Each time, since the program that ran it may have quit.
    const Result<Server> home = visitor_.home->start(stop_.get_token());
    if (!home) return {refused, home.error()};
    server = *home;
  }
  const auto declined = transport_->open_socket(
      server, "/api/games/" + trail_.id() + "/socket?lang=" + visitor_.language);
  if (!declined) return {unreachable, declined.error()};
  if (const auto& reply = *declined) {
    const Message cause = explain(*reply, server);
    if (is_passing(reply->status)) return {busy, cause};
    // Only the server's own word, and not a proxy's, may cost a seat.
    if (!online::read_error(reply->body)) return {unreachable, cause};
    return part(reply->status, cause, place).value_or(Parting{refused, cause});
  }
  const online::Hello hello{place.seat ? place.seat->token : place.session, visitor_.language};
  if (const auto sent = transport_->send(online::write(hello)); !sent) return {busy, sent.error()};
  return converse(place);
}

Connection::Parting Connection::converse(const Place& place) {
  for (;;) {
    const auto text = transport_->receive(claim_due_);
    if (!text) return {Parting::Kind::busy, text.error()};
    if (const auto parting = *text ? hear(**text, place) : std::nullopt) return *parting;
    if (claim_due_ && *claim_due_ <= Clock::now()) {
      claim_due_.reset();
      report(news::ClaimDue{});
    }
    if (const auto parting = send_posted()) return *parting;
  }
}

std::optional<Connection::Parting> Connection::hear(const std::string& text, const Place& place) {
  using enum Parting::Kind;
  auto heard = online::read_server_message(text);
  if (!heard) {
    return Parting{nonsense, message("The server's message makes no sense. {0}", heard.error())};
  }
  if (const auto* error = std::get_if<online::Error>(&*heard)) {
    // An error with no status says nothing about the connection.
    const int status = error->status != 0 ? error->status : static_cast<int>(Status::conflict);
    if (auto parting = part(status, noughts::explain(*error), place)) return parting;
  }
  const GameTrail::Step step = trail_.hear(*heard);
  const online::Situation* situation = situation_in(*heard);
  if (situation != nullptr) {
    has_heard_ = true;
    claim_due_.reset();
    // The bound keeps a wild number from overflowing the clock.
    if (const auto& wait = situation->claim_in; wait && *wait < std::chrono::years(1)) {
      claim_due_ = Clock::now() + *wait;
    }
  }
  // Copied, because GCC 12 takes the moved variant for uninitialised, and says so to each player.
  report(news::Heard{*heard, socket_, step == GameTrail::Step::move_on});
  if (step == GameTrail::Step::move_on) return Parting{moved_on};
  if (step == GameTrail::Step::circle) return Parting{refused, circle_line()};
  if (trail_.take_wish_for_card()) fetch_card(place.link.server);
  return std::nullopt;
}

void Connection::fetch_card(const Server& server) {
  // On a transport of its own, since a request would close the socket.
  const Answer answer =
      ask(server, {.route = "games/" + trail_.id() + "/card", .is_safe_to_repeat = true},
          stop_.get_token());
  if (const auto card = online::read_card(answer.value_or(""))) report(*card);
}

std::optional<Connection::Parting> Connection::send_posted() {
  // Read first, so that all that was posted before the stop is sent.
  const bool is_leaving = stop_.stop_requested();
  std::unique_lock lock(mutex_);
  if (rejection_) return Parting{Parting::Kind::nonsense, *rejection_};
  const std::vector<std::string> texts = std::exchange(posted_, {});
  lock.unlock();

  for (const std::string& text : texts) {
    if (const auto sent = transport_->send(text); !sent) {
      return Parting{Parting::Kind::busy, sent.error()};
    }
  }
  if (!is_leaving) return std::nullopt;
  if (!texts.empty()) transport_->say_goodbye();
  return Parting{Parting::Kind::refused};
}

void Connection::report(News news) {
  {
    // A server that floods a session which nobody polls must not fill the memory.
    constexpr std::size_t most_waiting = 64;
    std::unique_lock lock(mutex_);
    news_taken_.wait(lock, stop_.get_token(), [&] { return news_.size() < most_waiting; });
    news_.push_back(std::move(news));
  }
  if (!stop_.stop_requested()) wake_();
}

}  // namespace noughts::client
