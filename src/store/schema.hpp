#pragma once

#include "store/sql.hpp"

namespace noughts {

/// Whether `upgrade_schema` has nothing to do. Throws on a newer or a foreign database.
bool schema_is_current(const sql::Database& database);

/// Brings an empty or older database up to date, inside the caller's transaction.
void upgrade_schema(sql::Database& database);

}  // namespace noughts
