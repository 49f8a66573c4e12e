#include "online/protocol/url.hpp"

#include <boost/url/parse.hpp>

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts::online {
namespace {

namespace urls = boost::urls;

bool is_made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [&](char one) {
    return is_letter(one) || is_digit(one) || punctuation.find(one) != std::string_view::npos;
  });
}

}  // namespace

std::optional<BaseUrl> parse_base_url(std::string_view text) {
  const bool has_scheme = text.find("://") != std::string_view::npos;
  std::string whole = (has_scheme ? "" : "http://") + std::string(text);
  // Boost 1.81 would end the name 10.0.0.1.example.org after its numbers, unless one is escaped.
  const std::size_t host_start = whole.find("://") + 3;
  if (is_digit(whole[host_start])) whole.insert(host_start, "%3");
  const auto url = urls::parse_absolute_uri(whole);
  if (!url || url->has_userinfo() || url->has_query() ||
      url->host_type() == urls::host_type::ipvfuture)
    return std::nullopt;
  BaseUrl base{.is_secure = url->scheme_id() == urls::scheme::https,
               .host = to_lower(url->host_address()),
               .path = std::string(url->encoded_path())};
  const auto port = parse_number<std::uint16_t>(url->port());
  const bool is_http = base.is_secure || url->scheme_id() == urls::scheme::http;
  const bool is_six = url->host_type() == urls::host_type::ipv6;
  // A URL may hold more punctuation than a host's name or a pasted link can.
  const bool has_host = is_six || (!base.host.empty() && is_made_of(base.host, "-._"));
  const bool has_path = base.path.starts_with('/') && is_made_of(base.path, "/-._~%+@:");
  if (!is_http || !has_host || (url->has_port() && port.value_or(0) == 0)) return std::nullopt;
  if (!has_path && !base.path.empty()) return std::nullopt;

  const bool is_named = !is_six && !is_digit(base.host.back());
  if (!has_scheme) {
    base.is_secure =
        port ? port == BaseUrl::https_port : is_named && reach_of(base.host) == Reach::everyone;
  }
  base.port = port.value_or(base.schemes_port());
  return base;
}

Reach reach_of(std::string_view host) {
  if (const auto four = urls::parse_ipv4_address(host)) {
    const auto lies_in = [&](std::uint32_t network, unsigned length) {
      return four->to_uint() >> (32U - length) == network >> (32U - length);
    };
    if (lies_in(0x7F000000, 8)) return Reach::computer;
    const bool is_private = lies_in(0x0A000000, 8) || lies_in(0xAC100000, 12) ||
                            lies_in(0xC0A80000, 16) || lies_in(0xA9FE0000, 16) ||
                            lies_in(0x64400000, 10);
    return is_private ? Reach::network : Reach::everyone;
  }
  if (const auto six = urls::parse_ipv6_address(host)) {
    if (six->is_loopback()) return Reach::computer;
    return (six->to_bytes()[0] & 0xE0U) == 0x20U ? Reach::everyone : Reach::network;
  }
  if (host == "localhost" || host.ends_with(".localhost")) return Reach::computer;
  const bool is_local = host.find('.') == std::string_view::npos || host.ends_with(".local") ||
                        host.ends_with(".lan") || host.ends_with(".home") ||
                        host.ends_with(".home.arpa");
  return is_local ? Reach::network : Reach::everyone;
}

}  // namespace noughts::online
