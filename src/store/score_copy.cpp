#include "store/score_copy.hpp"

#include "platform/files.hpp"
#include "store/sql_tables.hpp"

namespace noughts {
namespace {

bool copy_is(const sql::Database& database, std::string_view state) {
  return sql::number(database, "SELECT state = ? FROM score_copy", state) == 1;
}

/// FNV-1a, which unlike `std::hash` is the same in every release.
std::int64_t fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return static_cast<std::int64_t>(hash);
}

Result<std::vector<Message>> keep_aside(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || file_exists(aside); ++number) {
    aside = path.parent_path() / ("dat-" + std::to_string(number) + ".txt");
  }
  return replace_file(aside, bytes).map([&] {
    return std::vector{
        message("Noughts rewrites dat.txt, so what it held is kept as {0}.", aside.string())};
  });
}

}  // namespace

bool score_copy_needs_care(const sql::Database& database, const std::filesystem::path& path) {
  if (file_exists(path)) return !copy_is(database, "fresh");
  return sql::number(database, "SELECT 1 FROM profiles LIMIT 1").has_value();
}

Result<std::vector<Message>> import_found_scores(sql::Database& database,
                                                 const std::filesystem::path& path) {
  if (!copy_is(database, "foreign")) return {};
  std::vector<Message> notices;
  if (file_exists(path)) {
    auto file = read_score_file(path);
    if (!file) return failure("{0} The file was not imported, and is left as it is.", file.error());
    SqlTables tables(database);
    raise_scores(tables, file->scores);
    notices = std::move(file->notices);
    notices.push_back(counted("Imported {0} score from {1}.", "Imported {0} scores from {1}.",
                              file->scores.size(), path.string()));
  }
  sql::run(database, "UPDATE score_copy SET state = 'stale'");
  return notices;
}

Result<std::vector<Message>> write_score_copy(sql::Database& database,
                                              const std::filesystem::path& path) {
  const std::string text = write_scores(SqlTables(database).ranking(everything, 0));
  const auto found = file_exists(path) ? read_file(path) : text;
  if (!found) return failure(found.error());
  const bool is_ours =
      *found == text ||
      sql::number(database, "SELECT fingerprint FROM score_copy") == fingerprint(*found);
  auto notices = is_ours ? std::vector<Message>() : keep_aside(path, *found);
  if (!notices) return notices;
  if (const auto written = replace_file(path, text); !written) return failure(written.error());
  sql::run(database, "UPDATE score_copy SET state = 'fresh', fingerprint = ?", fingerprint(text));
  return notices;
}

}  // namespace noughts
