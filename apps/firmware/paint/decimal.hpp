#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace noughts::firmware {

/// A number as text, without a heap.
class Decimal {
 public:
  explicit Decimal(std::uint32_t number)
      : length_(static_cast<std::size_t>(std::to_chars(digits_.begin(), digits_.end(), number).ptr -
                                         digits_.begin())) {}

  operator std::string_view() const { return {digits_.data(), length_}; }

 private:
  std::array<char, 10> digits_{};
  std::size_t length_;
};

}  // namespace noughts::firmware
