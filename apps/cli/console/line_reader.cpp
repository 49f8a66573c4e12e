#include "cli/console/line_reader.hpp"

#include <array>

#include "base/scan.hpp"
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
  return line;
}

bool LineReader::is_ready() {
  for (std::size_t seen = 0; seen <= longest_line;) {
    skip_line_feed();
    if (find_line_end(start_ + seen) < buffer_.size()) break;
    seen = buffer_.size() - start_;
    if (!has_ended_ && !has_input()) return false;
    if (!fill()) break;
  }
  return true;
}

bool LineReader::fill() {
  if (has_ended_) return false;
  buffer_.erase(0, std::exchange(start_, 0));
  std::array<char, 65536> chunk;
  const std::string_view bytes(chunk.data(), read_input(chunk));
  // Only the beginning counts: rubbish in a later line must not change how the others read.
  if (!std::exchange(has_begun_, true)) from_utf16_ = utf16_decoder(bytes.substr(0, 64));
  buffer_ += from_utf16_ ? from_utf16_(bytes) : bytes;
  has_ended_ = bytes.empty();
  return start_ < buffer_.size() || !has_ended_;
}

std::size_t LineReader::find_line_end(std::size_t from) const {
  std::string_view rest = std::string_view(buffer_).substr(from);
  return from + noughts::take_line(rest).size();
}

void LineReader::skip_line_feed() {
  if (start_ < buffer_.size() && std::exchange(after_return_, false) && buffer_[start_] == '\n')
    ++start_;
}

bool LineReader::take_line(std::string& line, std::size_t limit) {
  do {
    skip_line_feed();
    const std::size_t end = find_line_end(start_);
    line.append(buffer_, start_, end - start_);
    start_ = end;
    if (end < buffer_.size()) {
      after_return_ = buffer_[start_++] == '\r';
      return true;
    }
  } while (line.size() <= limit && fill());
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
