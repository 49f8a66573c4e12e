#pragma once

#include <filesystem>
#include <vector>

#include "base/result.hpp"
#include "store/sql.hpp"

/// dat.txt, the copy of the ranking. For this folder only; all of it runs inside the caller's
/// transaction.
namespace noughts {

bool score_copy_needs_care(const sql::Database& database, const std::filesystem::path& path);

/// Imports a file that we did not write, and returns what to say of it.
Result<std::vector<Message>> import_found_scores(sql::Database& database,
                                                 const std::filesystem::path& path);

/// A file that is not as we left it is moved aside rather than lost, and the notice says where.
Result<std::vector<Message>> write_score_copy(sql::Database& database,
                                              const std::filesystem::path& path);

}  // namespace noughts
