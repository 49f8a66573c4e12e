#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "online/protocol/vocabulary.hpp"

namespace noughts::online {

/// Where a server's routes begin.
struct BaseUrl {
  bool is_secure = false;
  std::string host{};  ///< In lower case; an IPv6 address has no brackets.
  std::uint16_t port = 80;
  std::string path{};  ///< Empty, or with a slash at its beginning and none at its end.

  /// The host, and the port unless it is the scheme's own.
  std::string authority() const;
  std::string url() const { return (is_secure ? "https://" : "http://") + authority() + path; }

  bool operator==(const BaseUrl&) const = default;
};

/// With no scheme it is http for an IP address, a local name or a port other than 443, and https
/// for the rest.
std::optional<BaseUrl> parse_base_url(std::string_view text);

/// From where `host`, a name or an IP address, can be reached.
Reach reach_of(std::string_view host);

}  // namespace noughts::online
