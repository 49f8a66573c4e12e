#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace noughts {

/// `encoding` is any name that iconv knows. A byte that it lacks is an error that names the line.
Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

/// The UTF-16 or UTF-32 that a byte order mark, or the pattern of zero bytes, gives away.
std::optional<std::string> detect_wide_encoding(std::string_view bytes);

struct DecodedText {
  std::string text;
  bool guessed = false;  ///< It was not Unicode, and was read as Windows-1250.
};

/// Reads a text file however it was saved.
Result<DecodedText> decode_text(std::string_view bytes,
                                const std::optional<std::string>& encoding = std::nullopt);

}  // namespace noughts
