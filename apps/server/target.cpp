#include "server/target.hpp"

#include <boost/url/parse.hpp>

namespace noughts::server {

// Apart from the query, since browsers leave characters in that which no URL may hold.
Target::Target(std::string_view text)
    : path_(text.substr(0, text.find('?'))), query_(text.substr(path_.size())) {}

std::string Target::parameter(std::string_view name) const {
  const auto url = boost::urls::parse_relative_ref(query_);
  if (!url) return {};
  const auto found = url->params().find(name);
  return found != url->params().end() ? (*found).value : "";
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
  const auto escaped = boost::urls::make_pct_string_view(segment);
  return escaped ? escaped->decode() : std::string(segment);
}

}  // namespace noughts::server
