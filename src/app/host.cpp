#include "app/host.hpp"

#include <algorithm>

#include "app/screen.hpp"
#include "records/nicknames.hpp"
#include "records/player.hpp"

namespace noughts::app {

Errand& Errand::operator=(Errand&& other) noexcept {
  if (host_ != nullptr) host_->call_off(ticket_);
  host_ = std::exchange(other.host_, nullptr);
  ticket_ = other.ticket_;
  return *this;
}

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out.
Errand::~Errand() {
  if (host_ != nullptr) host_->call_off(ticket_);
}

Errand::operator bool() const { return host_ != nullptr && host_->replies_.contains(ticket_); }

Host::Host(Library& library, Network& network, std::uint64_t seed)
    : library_(&library), network_(&network), random_(seed) {}

Host::~Host() = default;

std::string Host::setting(const std::string& key) const {
  const auto found = kept_.find(key);
  return found != kept_.end() && found->is_string() ? found->get<std::string>() : "";
}

void Host::keep(const std::string& key, const Json& value) {
  if (kept_[key] == value) return;
  kept_[key] = value;
  effect("keep", Node::object({{"name", key}, {"value", Node::of(value)}}));
}

std::string Host::player() const { return parse_kept_nickname(setting("name")).value_or(""); }

void Host::go(std::string route) {
  replace(std::move(route));
  is_new_place_ = true;
}

void Host::replace(std::string route) { next_route_ = std::move(route); }

void Host::show(std::unique_ptr<Screen> screen) {
  next_screen_ = std::move(screen);
  is_new_place_ = true;
}

void Host::tell(const Message& notice) {
  constexpr std::size_t most_shown = 4;
  std::erase(old_notices_, notice);
  if (std::ranges::find(notices_, notice) != notices_.end()) return;
  if (notices_.size() == most_shown) notices_.erase(notices_.begin());
  notices_.push_back(notice);
}

void Host::note_storage_trouble(const Message& trouble) {
  std::erase(notices_, std::exchange(surroundings_.storage_trouble, trouble));
  if (trouble != Message{}) tell(trouble);
}

void Host::announce(const std::vector<Message>& lines) {
  if (!lines.empty())
    effect("announce", Node::object({{"lines", List(lines.begin(), lines.end())}}));
}

void Host::effect(const char* kind, const Node& details) {
  effects_.push_back(details.with("kind", kind));
}

Errand Host::ask(const char* kind, const Node& details, Reply reply) {
  replies_[++last_ticket_] = std::move(reply);
  effect(kind, details.with("ticket", last_ticket_));
  return {*this, last_ticket_};
}

void Host::wake_in(Time delay) { wake_in_ = std::min(wake_in_.value_or(delay), delay); }

void Host::call_off(std::int64_t ticket) {
  if (replies_.erase(ticket) > 0) effect("callOff", Node::object({{"ticket", ticket}}));
}

}  // namespace noughts::app
