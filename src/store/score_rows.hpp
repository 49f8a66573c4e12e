#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "records/score_file.hpp"
#include "store/sql.hpp"

/// The rows of names and points, and their copy in dat.txt. For this folder only; all of it runs
/// inside the caller's transaction.
namespace noughts {

/// Creates the profile if the name is new.
std::int64_t profile_id(sql::Database& database, const std::string& name);

/// Highest first, then by name. A negative `limit` means all.
std::vector<Score> read_ranking(const sql::Database& database, std::int64_t limit,
                                std::int64_t offset);

/// Returns how many names were added or raised.
int raise_scores(sql::Database& database, std::span<const Score> scores);

/// Every change to names or points calls this. The mark commits with the change, so the copy is
/// brought up to date even if the program is killed before it can write it.
void mark_score_copy_stale(sql::Database& database);

bool score_copy_needs_care(const sql::Database& database, const std::filesystem::path& path);

/// Imports a file that we did not write, and returns what to say of it.
Result<std::vector<Message>> import_found_scores(sql::Database& database,
                                                 const std::filesystem::path& path);

/// A file that is not as we left it is moved aside rather than lost, and the notice says where.
Result<std::vector<Message>> write_score_copy(sql::Database& database,
                                              const std::filesystem::path& path);

}  // namespace noughts
