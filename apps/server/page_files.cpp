#include "server/page_files.hpp"

#include <system_error>
#include <thread>

#include <fmt/core.h>

#include "platform/files.hpp"
#include "platform/process.hpp"

namespace noughts::server {
namespace {

/// Null for a file that is no part of a page.
const char* type_of(const std::filesystem::path& extension) {
  if (extension == ".html") return "text/html; charset=utf-8";
  if (extension == ".js") return "text/javascript; charset=utf-8";
  if (extension == ".css") return "text/css; charset=utf-8";
  if (extension == ".svg") return "image/svg+xml";
  if (extension == ".png") return "image/png";
  if (extension == ".woff2") return "font/woff2";
  if (extension == ".txt") return "text/plain; charset=utf-8";
  if (extension == ".webmanifest") return "application/manifest+json";
  if (extension == ".bin") return "application/octet-stream";
  return nullptr;
}

}  // namespace

PageFiles::PageFiles(const std::filesystem::path& folder, const std::optional<std::string>& builder,
                     const std::function<void(const Message&)>& warn) {
  std::packaged_task<Files()> prepare([folder, builder, warn] {
    const Result<> built =
        builder ? run_program({*builder}, "", std::chrono::hours(1)) : Result<>();
    auto files = built ? read(folder) : failure(built.error());
    if (!files) warn(files.error());
    return std::move(files).value_or(Files());
  });
  files_ = prepare.get_future();
  // The server must be able to stop before the builder has.
  builder ? std::thread(std::move(prepare)).detach() : prepare();
}

std::optional<Message> PageFiles::absence() const {
  if (files_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return message(
        "The page is being built. That takes a few minutes, once. It will open by itself.");
  if (!files_.get().empty()) return std::nullopt;
  return message("This server has no page. Its owner can build one with ./run serve.");
}

Result<PageFiles::Files> PageFiles::read(const std::filesystem::path& folder) {
  Files files;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const char* type = type_of(entry->path().extension());
    if (type == nullptr) continue;
    auto contents = read_file(entry->path());
    if (!contents) return failure(contents.error());
    std::string tag = fmt::format("\"{:x}\"", std::hash<std::string>()(*contents));
    files[entry->path().lexically_relative(folder)] = {std::move(*contents), type, std::move(tag)};
  }
  if (files.empty()) return failure("The page is missing from {0}.", folder.string());
  return files;
}

std::optional<Response> PageFiles::serve(const std::string& name, const Request& request) const {
  if (absence()) return std::nullopt;
  const auto found = files_.get().find(name);
  if (found == files_.get().end()) return std::nullopt;
  const auto& [contents, type, tag] = found->second;
  // The browser asks each time, so that it notices an upgrade.
  Response response{
      .status = 304, .content_type = type, .cache_control = "no-cache", .headers = {{"ETag", tag}}};
  if (request.if_none_match.find(tag) == std::string::npos) {
    response.status = 200;
    response.body = contents;
  }
  return response;
}

}  // namespace noughts::server
