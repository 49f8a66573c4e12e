#include "store/settings.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "json/fields.hpp"
#include "platform/files.hpp"

namespace noughts {
namespace {

Result<Json> parse_settings(std::string_view text) {
  return parse_object(trim(text), Comments::ignored);
}

Result<Json> read_settings(const std::filesystem::path& path, std::optional<Message>& notice) {
  if (!file_exists(path)) return Json::object();
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  const DecodedText file = *decode_text(*bytes);
  auto object = parse_settings(file.text);
  if (!object && file.is_assumed && !is_utf8(file.text)) {
    object = parse_settings(decode_text(*bytes, "Windows-1250")->text);
    notice = message(
        "{0} is not Unicode, so it was read as Windows-1250. If names look wrong, save it as "
        "UTF-8.",
        path.string());
  }
  const auto is_simple = [](const Json& value) { return value.is_primitive(); };
  if (object && std::ranges::all_of(*object, is_simple)) return object;
  return failure("{0} is not a JSON object of simple values, so it is neither used nor changed.",
                 path.string());
}

}  // namespace

Settings::Settings(const std::filesystem::path& folder) : path_(folder / "settings.json") {
  const auto object = read_settings(path_, problem_);
  if (!object) {
    problem_ = object.error();
    return;
  }
  for (const auto& [key, value] : object->items()) {
    if (!value.is_null()) values_[key] = value.is_string() ? value.get<std::string>() : dump(value);
  }
}

std::optional<std::string> Settings::get(const std::string& key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? std::optional(found->second) : std::nullopt;
}

Result<> Settings::set(const std::string& key, const std::string& value) {
  values_[key] = value;
  auto object = read_settings(path_, problem_);
  if (!object) return failure(object.error());
  (*object)[key] = value;
  const std::string text = dump(*object, 2) + '\n';
  return make_folder(path_.parent_path()).and_then([&] { return replace_file(path_, text); });
}

}  // namespace noughts
