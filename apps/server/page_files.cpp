#include "server/page_files.hpp"

#include <system_error>

#include <fmt/core.h>

#include "platform/files.hpp"

namespace noughts::server {
namespace {

/// Null for a file that is no part of a page.
const char* type_of(const std::filesystem::path& extension) {
  if (extension == ".html") return "text/html; charset=utf-8";
  if (extension == ".js") return "text/javascript; charset=utf-8";
  if (extension == ".css") return "text/css; charset=utf-8";
  if (extension == ".svg") return "image/svg+xml";
  if (extension == ".ttf") return "font/ttf";
  return nullptr;
}

}  // namespace

Result<PageFiles> PageFiles::read(const std::filesystem::path& folder) {
  PageFiles page;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const char* type = type_of(entry->path().extension());
    // The font is a link to the system's, and the page does without it.
    if (type == nullptr || !file_exists(entry->path())) continue;
    auto contents = read_file(entry->path());
    if (!contents) return failure(contents.error());
    std::string tag = fmt::format("\"{:x}\"", std::hash<std::string>()(*contents));
    page.files_[entry->path().lexically_relative(folder)] = {std::move(*contents), type,
                                                             std::move(tag)};
  }
  if (page.files_.empty()) return failure("The page is missing from {0}.", folder.string());
  return page;
}

std::optional<Response> PageFiles::serve(const std::string& name, const Request& request) const {
  const auto found = files_.find(name);
  if (found == files_.end()) return std::nullopt;
  const auto& [contents, type, tag] = found->second;
  // The browser asks each time, so that an upgrade never leaves it with half the old modules.
  Response response{
      .status = 304, .content_type = type, .cache_control = "no-cache", .headers = {{"ETag", tag}}};
  if (request.if_none_match.find(tag) == std::string::npos) {
    response.status = 200;
    response.body = contents;
  }
  return response;
}

}  // namespace noughts::server
