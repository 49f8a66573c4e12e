#include "server/target.hpp"

#include <charconv>
#include <cstdint>
#include <ranges>

namespace noughts::server {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    std::uint8_t byte = 0;
    const bool is_escape = text.size() >= 3 && text.front() == '%' &&
                           std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
    decoded += is_escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

}  // namespace

Target::Target(std::string_view text) : path_(text.substr(0, text.find('?'))) {
  if (path_.size() < text.size()) query_ = text.substr(path_.size() + 1);
}

std::string Target::parameter(std::string_view name) const {
  for (const auto part : std::views::split(query_, '&')) {
    const std::string_view pair(part.begin(), part.end());
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return percent_decoded(pair.substr(name.size() + 1));
    }
  }
  return {};
}

std::optional<std::string> Target::match(std::string_view pattern) const {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return path_ == pattern ? std::optional(std::string()) : std::nullopt;
  }
  if (!path_.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::string_view segment = path_.substr(star, path_.find('/', star) - star);
  if (segment.empty() || path_.substr(star + segment.size()) != pattern.substr(star + 1)) {
    return std::nullopt;
  }
  return percent_decoded(segment);
}

}  // namespace noughts::server
