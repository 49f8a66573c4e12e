#include "platform/files.hpp"

#include "base/scan.hpp"
#include "platform/native/file_calls.hpp"

namespace noughts {
namespace {

namespace fs = std::filesystem;

auto too_large(const fs::path& path) {
  return failure("{0} is larger than the limit of {1} MB.", path.string(), largest_file / megabyte);
}

/// Those that a program left behind when it was killed in mid-write.
void remove_dead_drafts(const fs::path& target) {
  const std::string start = target.filename().string() + '.';
  std::error_code ignored;
  for (fs::directory_iterator entry(fs::absolute(target, ignored).parent_path(), ignored), end;
       entry != end; entry.increment(ignored)) {
    if (entry->path().extension() != ".tmp") continue;
    const std::string stem = entry->path().stem().string();
    if (!stem.starts_with(start)) continue;
    const auto writer = parse_number<int>(std::string_view(stem).substr(start.size()));
    if (writer && file_calls::has_ended(*writer)) fs::remove(entry->path(), ignored);
  }
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
  std::error_code has_no_size;
  if (fs::file_size(path, has_no_size) > largest_file && !has_no_size) return too_large(path);

  // A pipe has no size, so the limit is checked while reading as well.
  std::string contents;
  if (const std::error_code error = file_calls::read(path, largest_file, contents))
    return failure("Cannot read {0}: {1}.", path.string(), error.message());
  if (contents.size() > largest_file) return too_large(path);
  return contents;
}

Result<> replace_file(const fs::path& path, std::string_view contents) {
  std::error_code unresolved;
  const fs::path resolved = fs::canonical(path, unresolved);
  const fs::path& target = unresolved ? path : resolved;  // so that a symbolic link stays one
  if (file_exists(target) && !fs::is_regular_file(target, unresolved)) {
    return failure("Cannot write {0}: it is not an ordinary file.", path.string());
  }
  remove_dead_drafts(target);
  const fs::path draft = target.string() + "." + std::to_string(file_calls::own_process()) + ".tmp";
  const std::error_code error = file_calls::replace(target, draft, contents);
  if (!error) return {};
  fs::remove(draft, unresolved);
  return file_calls::cannot_write(path, error);
}

Result<> append_to_file(const fs::path& path, std::string_view contents) {
  if (const std::error_code error = file_calls::append(path, contents))
    return file_calls::cannot_write(path, error);
  return {};
}

Result<> make_folder(const fs::path& path) {
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all, error);
  if (error) return failure("Cannot create the folder {0}: {1}.", path.string(), error.message());
  return {};
}

Result<> make_private(const fs::path& path) {
  std::error_code error;
  fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                  error);
  if (error) return failure("Cannot make {0} private: {1}.", path.string(), error.message());
  return {};
}

bool file_exists(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

}  // namespace noughts
