#pragma once

#include <optional>
#include <string_view>

#include "base/base_url.hpp"
#include "online/protocol/vocabulary.hpp"

namespace noughts::online {

/// With no scheme it is http for an IP address, a local name or a port other than 443, and https
/// for the rest.
std::optional<BaseUrl> parse_base_url(std::string_view text);

/// From where `host`, a name or an IP address, can be reached.
Reach reach_of(std::string_view host);

}  // namespace noughts::online
