#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noughts::server {

/// The path and the query of a request. The text must outlive it.
class Target {
 public:
  explicit Target(std::string_view text);

  std::string_view path() const { return path_; }
  /// Empty if it is missing.
  std::string parameter(std::string_view name) const;

  /// If the path is `pattern`, in which one `*` may stand for a segment: that segment, decoded.
  std::optional<std::string> match(std::string_view pattern) const;

 private:
  std::string_view path_;
  std::string_view query_;
};

}  // namespace noughts::server
