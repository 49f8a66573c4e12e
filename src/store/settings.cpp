#include "store/settings.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"

namespace noughts {
namespace {

using Json = nlohmann::json;

Result<Json> read_object(const std::filesystem::path& path) {
  if (!file_exists(path)) return Json::object();
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  const auto decoded = decode_text(*bytes);
  const std::string_view text = decoded ? trim(decoded->text) : *bytes;
  if (text.empty()) return Json::object();

  Json object = Json::parse(text, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  const auto is_simple = [](const Json& value) { return value.is_primitive(); };
  if (object.is_object() && std::ranges::all_of(object, is_simple)) return object;
  return failure("{0} is not a JSON object of simple values, so it is neither used nor changed.",
                 path.string());
}

}  // namespace

Settings::Settings(const std::filesystem::path& folder) : path_(folder / "settings.json") {
  const auto object = read_object(path_);
  if (!object) {
    problem_ = object.error();
    return;
  }
  for (const auto& [key, value] : object->items()) {
    if (!value.is_null())
      values_[key] = value.is_string() ? value.get<std::string>() : value.dump();
  }
}

std::optional<std::string> Settings::get(const std::string& key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? std::optional(found->second) : std::nullopt;
}

Result<> Settings::set(const std::string& key, const std::string& value) {
  values_[key] = value;
  auto object = read_object(path_);
  if (!object) return failure(object.error());
  (*object)[key] = value;
  const std::string text = object->dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
  return make_folder(path_.parent_path()).and_then([&] { return replace_file(path_, text); });
}

}  // namespace noughts
