#include "web/core/online/seats.hpp"

#include <chrono>
#include <map>

#include "base/scan.hpp"
#include "online/protocol/answers.hpp"
#include "online/protocol/identifiers.hpp"
#include "screens/club_words.hpp"
#include "web/core/online/sign_in.hpp"

namespace noughts::app {
namespace {

constexpr const char* seat_prefix = "seat.";

}  // namespace

std::string Seats::token(const std::string& id) const {
  const auto found = host_->kept().find(seat_prefix + id);
  if (found == host_->kept().end() || !found->is_object()) return "";
  std::optional<Message> ignored;
  return Fields(*found, ignored).text("token");
}

std::vector<std::string> Seats::newest_first(bool are_done) const {
  std::multimap<std::int64_t, std::string> by_age;
  for (const auto& entry : host_->kept().items()) {
    std::string_view id = entry.key();
    if (!take_prefix(id, seat_prefix) || !online::is_id(id) || !entry.value().is_object()) continue;
    std::optional<Message> ignored;
    const Fields seat(entry.value(), ignored);
    if (seat.flag("isDone") == are_done) by_age.emplace(-seat.number("takenAt"), id);
  }
  std::vector<std::string> ids;
  ids.reserve(by_age.size());
  for (const auto& [age, id] : by_age) ids.push_back(id);
  return ids;
}

void Seats::keep(const std::string& id, const std::string& token) {
  if (!online::is_id(id) || token.empty() || this->token(id) == token) return;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  Json seat = Json::object();
  seat["id"] = id;
  seat["token"] = token;
  seat["takenAt"] = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
  host_->keep(seat_prefix + id, seat);
  constexpr std::size_t most_done = 200;
  const std::vector<std::string> done = newest_first(true);
  for (std::size_t index = most_done; index < done.size(); ++index) forget(done[index]);
}

Result<std::string> Seats::take(const Answer& answer, const std::string& session) {
  if (is_refused(answer, Status::no_seat) && !session.empty()) {
    sign_out(session);
    return failure(ended_session_line());
  }
  const auto ticket = answer ? online::read_ticket(*answer) : failure(answer.error().cause);
  if (!ticket) return failure(ticket.error());
  // The first release chooses the token itself.
  if (session.empty()) keep(ticket->id, ticket->token);
  return ticket->id;
}

void Seats::sign_out(const std::string& session) {
  // Another tab may have signed in again meanwhile.
  if (KeptSignIn kept(*host_); kept.session() == session) kept.forget();
}

void Seats::retire(const std::string& id) {
  if (token(id).empty()) return;
  Json seat = host_->kept()[seat_prefix + id];
  seat["isDone"] = true;
  host_->keep(seat_prefix + id, seat);
}

void Seats::forget(const std::string& id) { host_->keep(seat_prefix + id, nullptr); }

}  // namespace noughts::app
