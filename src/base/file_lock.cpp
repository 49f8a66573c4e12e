#include "base/file_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>

namespace noughts {

Result<std::optional<FileLock>> FileLock::take(const std::filesystem::path& path,
                                               std::uint32_t number) {
  auto file = std::make_unique<Descriptor>(
      open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  const struct flock byte{
      .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1, .l_pid = 0};
  if (*file && fcntl(file->number(), F_OFD_SETLK, &byte) == 0) return FileLock(std::move(file));
  if (*file && errno == EAGAIN) return std::nullopt;
  const std::string cause = last_system_error();
  return failure("Cannot write {0}: {1}.", path.string(), cause);
}

}  // namespace noughts
