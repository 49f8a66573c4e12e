#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/site.hpp"

namespace noughts::server {

/// The listening port and every connection, on the one thread that the service lives on too.
class Network {
 public:
  /// `host` may be a name.
  static Result<std::unique_ptr<Network>> listen(const std::string& host, std::uint16_t port);

  Network() = default;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  virtual ~Network() = default;

  /// Numeric.
  virtual std::string host() const = 0;
  virtual std::uint16_t port() const = 0;

  virtual service::Post poster() = 0;

  /// Returns after SIGTERM or SIGINT, once the writes under way are answered and the sockets
  /// closed.
  virtual void serve(Site& site) = 0;
};

}  // namespace noughts::server
