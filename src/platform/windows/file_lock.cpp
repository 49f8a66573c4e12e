#include "platform/file_lock.hpp"

#include "platform/native/file_calls.hpp"
#include "platform/windows/native_handle.hpp"

namespace noughts {

Result<std::optional<FileLock>> FileLock::take(const std::filesystem::path& path,
                                               std::uint32_t number) {
  const auto file = std::make_shared<NativeHandle>(
      open_shared(path.c_str(), GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS));
  if (*file && LockFile(file->get(), number, 0, 1, 0) == TRUE) return FileLock{file};
  if (*file && GetLastError() == ERROR_LOCK_VIOLATION) return std::nullopt;
  return file_calls::cannot_write(path, last_error());
}

}  // namespace noughts
