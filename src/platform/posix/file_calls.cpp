#include "platform/native/file_calls.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>

#include "platform/posix/native_handle.hpp"

namespace noughts::file_calls {
namespace {

constexpr mode_t readable_and_writable = 0666;

}  // namespace

std::error_code read(const std::filesystem::path& path, std::size_t limit, std::string& contents) {
  const NativeHandle file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return last_error();
  std::array<char, 65536> chunk{};
  while (contents.size() <= limit) {
    const ssize_t bytes = ::read(file.number(), chunk.data(), chunk.size());
    if (bytes == 0) break;
    if (bytes < 0 && errno != EINTR) return last_error();
    if (bytes > 0) contents.append(chunk.data(), static_cast<std::size_t>(bytes));
  }
  return {};
}

std::error_code append(const std::filesystem::path& path, std::string_view contents) {
  // Without O_NONBLOCK, a named pipe that nobody reads would stop the program.
  const NativeHandle file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK,
                               readable_and_writable));
  return file && write_all(file.number(), contents) ? std::error_code() : last_error();
}

std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& draft,
                        std::string_view contents) {
  const NativeHandle file(
      open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, readable_and_writable));
  struct stat old{};
  if (file && stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode);
  const bool is_done = file && write_all(file.number(), contents) && fsync(file.number()) == 0 &&
                       rename(draft.c_str(), target.c_str()) == 0;
  return is_done ? std::error_code() : last_error();
}

int own_process() { return getpid(); }

bool has_ended(int process) { return kill(process, 0) != 0 && errno == ESRCH; }

}  // namespace noughts::file_calls
