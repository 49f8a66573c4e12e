#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "machine/peripheral.hpp"

namespace noughts::kit {

/// The emulated chip has only as much memory as the firmware may use.
inline constexpr Word flash_size = 32 * 1024;
inline constexpr Word ram_start = 0x1000'0000;
inline constexpr Word ram_size = 4 * 1024;

/// Contents of the flash that the boot ROM would start.
class Image {
 public:
  /// Throws a `Fault` for any others.
  explicit Image(std::vector<std::uint8_t> bytes);
  /// From a `.bin` file.
  static Image load(const std::string& file);

  std::span<const std::uint8_t> bytes() const { return bytes_; }
  Word vector(std::size_t number) const { return word_at(4 * number); }
  Word stack_top() const { return vector(0); }

 private:
  Word word_at(std::size_t offset) const;

  std::vector<std::uint8_t> bytes_;
};

}  // namespace noughts::kit
