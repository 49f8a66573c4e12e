#include "platform/native/file_calls.hpp"

#include <array>

#include "platform/windows/native_handle.hpp"

namespace noughts::file_calls {

std::error_code read(const std::filesystem::path& path, std::size_t limit, std::string& contents) {
  const NativeHandle file(open_shared(path.c_str(), GENERIC_READ, OPEN_EXISTING));
  if (!file) return last_error();
  std::array<char, 65536> chunk{};
  for (DWORD bytes = 1; bytes > 0 && contents.size() <= limit;) {
    const bool is_read = ReadFile(file.get(), chunk.data(), chunk.size(), &bytes, nullptr) == TRUE;
    if (!is_read && GetLastError() != ERROR_BROKEN_PIPE) return last_error();
    contents.append(chunk.data(), bytes);
  }
  return {};
}

std::error_code append(const std::filesystem::path& path, std::string_view contents) {
  const NativeHandle file(open_shared(path.c_str(), FILE_APPEND_DATA, OPEN_ALWAYS));
  return file && write_all(file.get(), contents) ? std::error_code() : last_error();
}

std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& draft,
                        std::string_view contents) {
  const NativeHandle file(open_shared(draft.c_str(), GENERIC_WRITE, CREATE_ALWAYS));
  const bool is_done = file && write_all(file.get(), contents) &&
                       FlushFileBuffers(file.get()) == TRUE &&
                       MoveFileExW(draft.c_str(), target.c_str(),
                                   MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == TRUE;
  return is_done ? std::error_code() : last_error();
}

int own_process() { return static_cast<int>(GetCurrentProcessId()); }

bool has_ended(int process) {
  const NativeHandle found(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
  if (!found) return GetLastError() == ERROR_INVALID_PARAMETER;
  return WaitForSingleObject(found.get(), 0) == WAIT_OBJECT_0;
}

}  // namespace noughts::file_calls
