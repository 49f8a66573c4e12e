#include "server/addresses.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <tuple>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts::server {
namespace {

using online::Reach;

Reach reach_of(const in_addr& address) {
  const std::uint32_t bits = ntohl(address.s_addr);
  const auto lies_in = [&](std::uint32_t network, unsigned length) {
    return bits >> (32U - length) == network >> (32U - length);
  };
  if (lies_in(0x7F000000, 8)) return Reach::computer;
  const bool is_private = lies_in(0x0A000000, 8) || lies_in(0xAC100000, 12) ||
                          lies_in(0xC0A80000, 16) || lies_in(0xA9FE0000, 16) ||
                          lies_in(0x64400000, 10);
  return is_private ? Reach::network : Reach::everyone;
}

/// None unless `host` is numeric.
std::optional<Reach> reach_of(const std::string& host) {
  in_addr four{};
  in6_addr six{};
  if (inet_pton(AF_INET, host.c_str(), &four) == 1) return reach_of(four);
  if (inet_pton(AF_INET6, host.c_str(), &six) != 1) return std::nullopt;
  if (IN6_IS_ADDR_LOOPBACK(&six)) return Reach::computer;
  return (six.s6_addr[0] & 0xE0U) == 0x20U ? Reach::everyone : Reach::network;
}

Reach reach_of_url(const std::string& url) {
  std::string host = authority_of(url);
  host =
      host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
  if (const auto reach = reach_of(host)) return *reach;
  if (host == "localhost") return Reach::computer;
  const bool is_local = host.find('.') == std::string::npos || host.ends_with(".local") ||
                        host.ends_with(".lan") || host.ends_with(".home.arpa");
  return is_local ? Reach::network : Reach::everyone;
}

bool is_for_containers(std::string_view interface) {
  return std::ranges::any_of(std::array{"docker", "br-", "veth", "virbr", "lxc", "lxd", "vmnet",
                                        "vboxnet", "podman", "cni"},
                             [&](const char* prefix) { return interface.starts_with(prefix); });
}

/// This computer's IPv4 address on a real network, rather than on a tunnel or a virtual bridge.
std::optional<std::string> own_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> interfaces(first, &freeifaddrs);
  std::optional<std::string> best;
  std::tuple<bool, bool, bool> best_merit;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    const in_addr address = reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr;
    if ((one->ifa_flags & IFF_RUNNING) == 0 || reach_of(address) == Reach::computer) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const std::string host = inet_ntop(AF_INET, &address, text.data(), text.size());
    const std::tuple merit{!is_for_containers(one->ifa_name), !host.starts_with("169.254."),
                           (one->ifa_flags & IFF_POINTOPOINT) == 0};
    if (!best || merit > best_merit) std::tie(best, best_merit) = std::tuple(host, merit);
  }
  return best;
}

}  // namespace

Result<std::string> plain_public_url(std::string_view url) {
  url = trim(url);
  while (url.ends_with('/')) url.remove_suffix(1);
  std::string_view rest = url;
  const bool has_scheme = take_prefix(rest, "https://") || take_prefix(rest, "http://");
  const bool is_plain = std::ranges::all_of(rest, [](char letter) {
    return is_letter(letter) || is_digit(letter) ||
           std::string_view("-._~:/[]%").find(letter) != std::string_view::npos;
  });
  if (has_scheme && is_plain && !rest.empty() && rest.front() != '/') return std::string(url);
  return failure("'{0}' is not an address such as https://games.example.org.", excerpt(url));
}

std::string url_of(const std::string& host, std::uint16_t port) {
  const bool is_six = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", is_six ? '[' + host + ']' : host, port);
}

service::Address address_for_friends(const std::string& host, std::uint16_t port,
                                     const std::string& public_url) {
  if (!public_url.empty()) return {public_url, reach_of_url(public_url)};
  const bool is_everywhere = host == "0.0.0.0" || host == "::";
  const std::string reached = is_everywhere ? own_address().value_or("127.0.0.1") : host;
  return {url_of(reached, port), reach_of(reached).value_or(Reach::network)};
}

std::string authority_of(std::string_view url) {
  if (!take_prefix(url, "https://")) take_prefix(url, "http://");
  url = url.substr(0, url.find('/'));
  for (const std::string_view usual : {":80", ":443"}) {
    if (url.ends_with(usual)) url.remove_suffix(usual.size());
  }
  std::string authority(url);
  std::ranges::transform(authority, authority.begin(), ascii_lower);
  return authority;
}

std::string client_key(std::string_view address) {
  constexpr std::size_t longest = INET6_ADDRSTRLEN;
  std::string text(trim(address).substr(0, longest));
  in6_addr six{};
  if (inet_pton(AF_INET6, text.c_str(), &six) != 1) return text;
  std::array<char, INET6_ADDRSTRLEN> written{};
  if (IN6_IS_ADDR_V4MAPPED(&six)) {
    return inet_ntop(AF_INET, &six.s6_addr[12], written.data(), written.size());
  }
  std::fill_n(&six.s6_addr[8], 8, 0);
  return inet_ntop(AF_INET6, &six, written.data(), written.size());
}

}  // namespace noughts::server
