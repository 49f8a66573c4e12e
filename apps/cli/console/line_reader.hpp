#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/encoding.hpp"
#include "base/result.hpp"
#include "platform/files.hpp"

namespace noughts::cli {

inline constexpr std::size_t longest_line = 16 * megabyte;

/// Standard input, a line at a time: UTF-8, or UTF-16 as PowerShell writes it, with any line ends.
/// It never waits for more than the line that it returns.
class LineReader {
 public:
  /// None at the end. A line over `longest_line` is refused as soon as it passes the limit; the
  /// next call goes on behind it, unless it seems endless.
  std::optional<Result<std::string>> next();
  /// Whether `next` would return without waiting for more input.
  bool is_ready();

 private:
  bool fill();
  /// Moves the rest of the line into `line`, and stops early once that holds more than `limit`.
  /// False if it met no line end.
  bool take_line(std::string& line, std::size_t limit);
  /// The size of `buffer_` if there is none.
  std::size_t find_line_end(std::size_t from) const;
  /// The second half of a CRLF, which may come later than the first.
  void skip_line_feed();
  bool skip_refused_line();

  std::string buffer_;
  std::size_t start_ = 0;
  Decoder from_utf16_;
  bool has_begun_ = false;
  bool has_ended_ = false;
  bool after_return_ = false;
  bool in_refused_line_ = false;
};

}  // namespace noughts::cli
