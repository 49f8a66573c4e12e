#pragma once

#include <string>

#include "server/site.hpp"

namespace noughts::server {

/// In Prometheus's text format.
std::string write_metrics(const Site& site);

}  // namespace noughts::server
