#include "server/connections.hpp"

#include "platform/resources.hpp"
#include "server/addresses.hpp"

namespace noughts::server {
namespace {

constexpr int room_for_refusals = 32;

std::size_t raise_capacity() {
  constexpr std::size_t most = 100'000;
  constexpr std::size_t reserved = 32 + room_for_refusals;
  return std::max(raise_open_file_limit(most + reserved), reserved + 1) - reserved;
}

}  // namespace

Connections::Connections(Site& site) : site_(&site), capacity_(raise_capacity()) {}

std::optional<Fault> Connections::why_not_admit(const std::string& peer) const {
  if (open_.size() >= capacity_) {
    return Fault{Status::unavailable,
                 message("The server has as many connections as it can take.")};
  }
  if (count_from(peer) < most_from_one_address) return std::nullopt;
  return Fault{Status::too_many,
               message("One address can have at most {0} connections.", most_from_one_address)};
}

bool Connections::is_swamped(const std::string& peer) const {
  return open_.size() >= capacity_ + room_for_refusals ||
         count_from(peer) >= most_from_one_address + room_for_refusals;
}

void Connections::add(const std::shared_ptr<Connection>& connection, const std::string& peer) {
  const std::string client = client_key(peer);
  ++by_client_[client];
  open_[connection.get()] = {connection, client};
  site_->traffic.connections = std::ssize(open_);
}

void Connections::remove(const Connection& connection) {
  const auto found = open_.find(&connection);
  if (found == open_.end()) return;
  if (--by_client_[found->second.client] == 0) by_client_.erase(found->second.client);
  open_.erase(found);
  site_->traffic.connections = std::ssize(open_);
}

int Connections::count_from(const std::string& peer) const {
  if (site_->options.rate_limit == 0 || site_->options.trusts_proxy) return 0;
  const auto found = by_client_.find(client_key(peer));
  return found != by_client_.end() ? found->second : 0;
}

}  // namespace noughts::server
