#include <algorithm>

#include "base/browser/imports.hpp"
#include "base/encoding.hpp"

namespace noughts {
namespace {

std::optional<std::string> marked_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return "UTF-8";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  return std::nullopt;
}

}  // namespace

Result<DecodedText> decode_text(std::string_view bytes,
                                const std::optional<std::string>& encoding) {
  const auto named = encoding ? encoding : marked_encoding(bytes);
  const std::string name = named.value_or("UTF-8");
  // An SGF's stray bytes must stay, since it may name their encoding itself.
  auto text = name == "UTF-8" ? std::string(bytes) : browser::call("decode", bytes, name);
  if (!text) return failure(unknown_encoding(name));
  // A browser neither detects UTF-16 with no byte order mark, nor reads UTF-32.
  if (std::ranges::count(*text, '\0') > std::ssize(*text) / 4)
    return failure(garbled_line(1, name));
  return DecodedText{std::move(*text), name, !named};
}

}  // namespace noughts
