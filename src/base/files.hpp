#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace noughts {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t largest_file = 64 * megabyte;

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// The system's words for `errno`.
std::string last_system_error();

/// After `false`, `errno` says why.
bool write_all(int descriptor, std::string_view bytes);

/// Refuses a file over `largest_file` without reading it all.
Result<std::string> read_file(const std::filesystem::path& path);

/// Whatever happens, the file holds either its old contents or all the new ones.
Result<> replace_file(const std::filesystem::path& path, std::string_view contents);

Result<> append_to_file(const std::filesystem::path& path, std::string_view contents);

Result<> make_folder(const std::filesystem::path& path);

/// Takes away every right of the group and of others.
Result<> make_private(const std::filesystem::path& path);

/// False also where the system cannot tell.
bool file_exists(const std::filesystem::path& path);

/// Makes a write past the file size limit fail like one to a full disk, instead of ending the
/// process.
void survive_file_size_limit();

}  // namespace noughts
