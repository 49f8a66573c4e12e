#include "cli/console/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "platform/terminal.hpp"

namespace noughts::cli {

std::optional<Result<std::string>> LineReader::next() {
  if (std::exchange(in_refused_line_, false) && !skip_refused_line()) return std::nullopt;
  std::string line;
  const bool ended = take_line(line, longest_line);
  if (line.size() > longest_line) {
    in_refused_line_ = !ended;
    return failure("The input line is longer than the limit of {0} MB.", longest_line / megabyte);
  }
  if (was_interrupted() || (!ended && line.empty())) return std::nullopt;
  return wide_encoding_ ? to_utf8(line, *wide_encoding_).value_or("\uFFFD") : line;
}

bool LineReader::is_ready() {
  for (std::size_t seen = 0; seen <= longest_line;) {
    for (; start_ + seen + unit() <= buffer_.size(); seen += unit()) {
      const char letter = ascii_at(start_ + seen);
      const bool ends_last_line = seen == 0 && after_return_ && letter == '\n';
      if (letter == '\r' || (letter == '\n' && !ends_last_line)) return true;
    }
    if (!has_ended_ && !has_input()) return false;
    if (!fill()) break;
  }
  return true;
}

bool LineReader::fill() {
  if (has_ended_) return false;
  buffer_.erase(0, std::exchange(start_, 0));
  std::array<char, 65536> chunk;
  const std::size_t bytes = read_input(chunk);
  buffer_.append(chunk.data(), bytes);
  if (!std::exchange(has_begun_, true) && buffer_.find('\0') != std::string::npos) {
    const auto encoding = detect_wide_encoding(buffer_);
    // A stray zero byte in plain text must not pass for UTF-16, in which every other byte is one.
    const auto zeroes = static_cast<std::size_t>(std::ranges::count(buffer_, '\0'));
    const bool is_sure =
        zeroes >= 2 && zeroes * 3 >= buffer_.size() && zeroes * 2 <= buffer_.size();
    if (is_sure && encoding && encoding->starts_with("UTF-16")) wide_encoding_ = encoding;
  }
  has_ended_ = bytes == 0;
  return !has_ended_;
}

char LineReader::ascii_at(std::size_t index) const {
  if (!wide_encoding_) return buffer_[index];
  const std::size_t low = wide_encoding_->ends_with("LE") ? 0 : 1;
  return buffer_[index + 1 - low] == '\0' ? buffer_[index + low] : '\0';
}

bool LineReader::take_line(std::string& line, std::size_t limit) {
  while (line.size() <= limit) {
    if (start_ + unit() > buffer_.size()) {
      if (!fill()) return false;
      continue;
    }
    if (std::exchange(after_return_, false) && ascii_at(start_) == '\n') start_ += unit();

    std::size_t end = start_;
    const auto has_more = [&] { return end + unit() <= buffer_.size(); };
    while (has_more() && ascii_at(end) != '\n' && ascii_at(end) != '\r') end += unit();
    line.append(buffer_, start_, end - start_);
    start_ = end;
    if (has_more()) {
      after_return_ = ascii_at(end) == '\r';
      start_ += unit();
      return true;
    }
  }
  return false;
}

bool LineReader::skip_refused_line() {
  constexpr int patience = 8;
  for (int piece = 0; piece < patience; ++piece) {
    std::string skipped;
    if (take_line(skipped, longest_line)) return true;
    if (skipped.size() <= longest_line) break;
  }
  return false;
}

}  // namespace noughts::cli
