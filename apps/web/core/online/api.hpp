#pragma once

#include <functional>
#include <string>

#include "app/host.hpp"

namespace noughts::app {

/// The server's refusal or, with status 0, its silence.
struct Refusal {
  int status = 0;
  Message cause;

  /// The server knows no such game or seat.
  bool is_gone() const { return status == 404 || status == 401; }
};

using Answer = tl::expected<std::string, Refusal>;

struct ApiRequest {
  std::string route;   ///< Under api/.
  std::string body{};  ///< With one, it is a POST.
  std::string token{};
};

[[nodiscard]] Errand ask_server(Host& host, const ApiRequest& request,
                                std::function<void(const Answer&)> done);

}  // namespace noughts::app
