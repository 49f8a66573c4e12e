#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/result.hpp"
#include "server/http.hpp"

namespace noughts::server {

/// The page and its files. They are read once, so no request ever names a path on the disk.
class PageFiles {
 public:
  static Result<PageFiles> read(const std::filesystem::path& folder);

  /// `name` is such as "index.html" or "art/x.svg".
  std::optional<Response> serve(const std::string& name, const Request& request) const;

 private:
  struct File {
    std::string contents;
    const char* type;
    std::string tag;
  };

  std::map<std::string, File> files_;
};

}  // namespace noughts::server
