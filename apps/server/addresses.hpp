#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "online/service/views.hpp"

namespace noughts::server {

/// Checked, and without a slash at its end.
Result<std::string> plain_public_url(std::string_view url);

/// "http://127.0.0.1:8080", or "http://[::1]:8080". `host` is numeric, here and below.
std::string url_of(const std::string& host, std::uint16_t port);

/// What links must begin with for a friend to reach a server that listens at `host`.
service::Address address_for_friends(const std::string& host, std::uint16_t port,
                                     const std::string& public_url);

/// The host and port of a URL or of a Host header, in a form that can be compared.
std::string authority_of(std::string_view url);

/// Under which name limits count a client. One subscriber has a whole IPv6 /64.
std::string client_key(std::string_view address);

}  // namespace noughts::server
