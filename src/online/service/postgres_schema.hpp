#pragma once

#include "online/service/postgres_connection.hpp"

namespace noughts::service::postgres {

/// Creates or upgrades the schema `noughts`. Servers that start together take turns.
void upgrade_schema(Connection& connection);

}  // namespace noughts::service::postgres
