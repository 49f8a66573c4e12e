#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts {
namespace {

using namespace std::string_view_literals;

std::size_t number_of_last_line(std::string_view text) {
  std::size_t number = 1;
  while (!text.empty()) {
    const std::size_t before = text.size();
    const std::size_t line = take_line(text).size();
    if (line < before) ++number;
  }
  return number;
}

}  // namespace

Result<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    return failure("There is no encoding '{0}'. Try utf-8, utf-16, windows-1250 or windows-1252.",
                   excerpt(encoding));
  }
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, &iconv_close);

  std::string text;
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it
  std::size_t unread = bytes.size();
  std::array<char, 16384> chunk{};
  for (bool flushed = false; !flushed;) {
    // Some encodings hold a letter back until they know that no accent follows.
    flushed = unread == 0;
    char* output = chunk.data();
    std::size_t room = chunk.size();
    const auto status = iconv(converter.get(), flushed ? nullptr : &input, &unread, &output, &room);
    const bool is_stuck = status == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(chunk.data(), output);
    if (is_stuck) {
      return failure("Line {0} is not valid {1} text.", number_of_last_line(text),
                     excerpt(encoding));
    }
  }
  return text;
}

std::optional<std::string> detect_wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";

  // The high byte of every ASCII character is zero, and all our formats are rich in those.
  const std::size_t sampled = std::min<std::size_t>(bytes.size(), 4096);
  std::array<std::size_t, 2> zeroes{};
  for (std::size_t index = 0; index < sampled; ++index) {
    if (bytes[index] == '\0') ++zeroes[index % 2];
  }
  if (std::max(zeroes[0], zeroes[1]) * 32 <= sampled) return std::nullopt;
  return zeroes[1] >= zeroes[0] ? "UTF-16LE" : "UTF-16BE";
}

Result<DecodedText> decode_text(std::string_view bytes,
                                const std::optional<std::string>& encoding) {
  const auto known = encoding ? encoding : detect_wide_encoding(bytes);
  if (!known && is_utf8(bytes)) return DecodedText{std::string(bytes)};
  const bool says_utf8 = bytes.starts_with("\uFEFF");
  auto text = to_utf8(bytes, known.value_or(says_utf8 ? "UTF-8" : "Windows-1250"));
  if (!text) return failure(text.error());
  return DecodedText{std::move(*text), !known};
}

}  // namespace noughts
