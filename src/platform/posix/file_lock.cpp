#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "platform/native/file_calls.hpp"
#include "platform/posix/native_handle.hpp"

namespace noughts {
namespace {

auto open_to_lock(const std::filesystem::path& path) {
  return std::make_shared<NativeHandle>(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
}

}  // namespace

Result<std::optional<FileLock>> FileLock::take(const std::filesystem::path& path,
                                               std::uint32_t number) {
  const auto file = open_to_lock(path);
  const struct flock byte{
      .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1, .l_pid = 0};
  if (*file && fcntl(file->number(), F_OFD_SETLK, &byte) == 0) return FileLock{file};
  if (*file && errno == EAGAIN) return std::nullopt;
  return file_calls::cannot_write(path, last_error());
}

Result<std::optional<FileLock>> FileLock::take_whole(const std::filesystem::path& path) {
  const auto file = open_to_lock(path);
  if (!*file) return failure("Cannot use {0}: {1}.", path.native(), last_error().message());
  if (flock(file->number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return FileLock{file};
}

}  // namespace noughts
