#pragma once

#include <cstdint>
#include <string>

namespace noughts {

/// Where a server's routes begin.
struct BaseUrl {
  static constexpr std::uint16_t http_port = 80;
  static constexpr std::uint16_t https_port = 443;

  bool is_secure = false;
  std::string host{};  ///< In lower case; an IPv6 address has no brackets.
  std::uint16_t port = http_port;
  std::string path{};  ///< Empty, or with a slash at its beginning and none at its end.

  std::uint16_t schemes_port() const { return is_secure ? https_port : http_port; }

  /// The host, and the port unless it is the scheme's own.
  std::string authority() const {
    const std::string name = host.find(':') != std::string::npos ? '[' + host + ']' : host;
    return port == schemes_port() ? name : name + ':' + std::to_string(port);
  }
  std::string url() const { return (is_secure ? "https://" : "http://") + authority() + path; }

  bool operator==(const BaseUrl&) const = default;
};

}  // namespace noughts
