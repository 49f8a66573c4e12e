#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <optional>
#include <string>

#include "base/result.hpp"
#include "server/http.hpp"

namespace noughts::server {

/// The page and its files. They are read once, so no request ever names a path on the disk.
class PageFiles {
 public:
  /// With a `builder`, that program first runs in the background, and games need not wait for it.
  /// `warn` hears, perhaps on another thread, why there is no page.
  PageFiles(const std::filesystem::path& folder, const std::optional<std::string>& builder,
            const std::function<void(const Message&)>& warn);

  /// Why there is no page to serve, if there is none.
  std::optional<Message> absence() const;

  /// `name` is such as "index.html" or "static/art/x.svg".
  std::optional<Response> serve(const std::string& name, const Request& request) const;

 private:
  struct File {
    std::string contents;
    const char* type;
    std::string tag;
  };
  using Files = std::map<std::string, File>;

  static Result<Files> read(const std::filesystem::path& folder);

  std::shared_future<Files> files_;
};

}  // namespace noughts::server
