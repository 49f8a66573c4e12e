#include "server/addresses.hpp"

#include <boost/url/ipv4_address.hpp>
#include <boost/url/ipv6_address.hpp>
#include <fmt/core.h>

#include "base/unicode.hpp"
#include "online/protocol/url.hpp"
#include "platform/resources.hpp"

namespace noughts::server {

Result<std::string> plain_public_url(std::string_view url) {
  url = trim(url);
  while (url.ends_with('/')) url.remove_suffix(1);
  const bool has_scheme = url.find("://") != std::string_view::npos;
  if (has_scheme && online::parse_base_url(url)) return std::string(url);
  return failure("'{0}' is not an address such as https://games.example.org.", excerpt(url));
}

std::string url_of(const std::string& host, std::uint16_t port) {
  const bool is_six = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", is_six ? '[' + host + ']' : host, port);
}

service::Address address_for_friends(const std::string& host, std::uint16_t port,
                                     const std::string& public_url) {
  if (const auto url = online::parse_base_url(public_url)) {
    return {public_url, online::reach_of(url->host)};
  }
  const bool is_everywhere = host == "0.0.0.0" || host == "::";
  const std::string reached = is_everywhere ? own_address().value_or("127.0.0.1") : host;
  return {url_of(reached, port), online::reach_of(reached)};
}

std::string authority_of(std::string_view url) {
  auto base = online::parse_base_url(url);
  if (!base) return std::string(url);
  base->is_secure = base->port == 443;  // A Host header does not say which scheme it came by.
  return base->authority();
}

std::string client_key(std::string_view address) {
  namespace urls = boost::urls;
  const std::string_view text = trim(address).substr(0, urls::ipv6_address::max_str_len);
  const auto six = urls::parse_ipv6_address(text);
  if (!six) return std::string(text);
  auto bytes = six->to_bytes();
  if (six->is_v4_mapped())
    return urls::ipv4_address({bytes[12], bytes[13], bytes[14], bytes[15]}).to_string();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return urls::ipv6_address(bytes).to_string();
}

}  // namespace noughts::server
