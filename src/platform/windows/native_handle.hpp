#pragma once

#include <algorithm>
#include <string_view>
#include <system_error>

#include <windows.h>

namespace noughts {

/// Owns a handle. The portable headers know it only by name.
class NativeHandle {
 public:
  explicit NativeHandle(HANDLE handle) : handle_(handle) {}
  NativeHandle(const NativeHandle&) = delete;
  NativeHandle& operator=(const NativeHandle&) = delete;
  ~NativeHandle() {
    if (*this) CloseHandle(handle_);
  }

  HANDLE get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr && handle_ != INVALID_HANDLE_VALUE; }

 private:
  HANDLE handle_;
};

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

/// After `false`, `last_error` says why.
inline bool write_all(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto piece = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), MAXLONG));
    if (WriteFile(file, bytes.data(), piece, &written, nullptr) == FALSE) return false;
  }
  return true;
}

/// Others may read, write and replace the file meanwhile, as on any other system.
inline HANDLE open_shared(const wchar_t* path, DWORD access, DWORD disposition) {
  return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                     disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

/// Once set, it stays so until a wait has seen it or, if it is `lasting`, until it is reset.
inline HANDLE create_event(bool lasting) {
  HANDLE event = CreateEventW(nullptr, lasting ? TRUE : FALSE, FALSE, nullptr);
  if (event == nullptr) throw std::system_error(last_error());
  return event;
}

}  // namespace noughts
