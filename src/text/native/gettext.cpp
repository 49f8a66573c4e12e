#include "text/native/gettext.hpp"

#include <algorithm>
#include <limits>
#include <locale>

#include <boost/locale/gnu_gettext.hpp>
#include <boost/locale/message.hpp>

#include "platform/files.hpp"

namespace noughts {
namespace {

namespace gettext = boost::locale::gnu_gettext;

/// Throws if `bytes` are not a catalogue.
std::locale locale_of(const std::string& bytes) {
  // Boost would search folders by locale name; the callback hands it this one file instead.
  gettext::messages_info info;
  info.language = "any";
  info.encoding = "UTF-8";
  info.paths.emplace_back(".");
  info.domains.emplace_back("noughts");
  info.callback = [&](const std::string& /*path*/, const std::string& /*encoding*/) {
    return std::vector<char>(bytes.begin(), bytes.end());
  };
  if (bytes.empty()) throw std::runtime_error("it is empty");
  return {std::locale::classic(), gettext::create_messages_facet<char>(info)};
}

const char* find_in(const std::locale& locale, const Message& text) try {
  const auto& facet = std::use_facet<boost::locale::message_format<char>>(locale);
  if (text.plural_pattern == nullptr) return facet.get(0, nullptr, text.pattern);
  const auto count = std::min<std::int64_t>(text.count, std::numeric_limits<int>::max());
  return facet.get(0, nullptr, text.pattern, static_cast<int>(count));
} catch (const std::exception&) {
  return nullptr;  // an entry that points outside its file
}

}  // namespace

Result<Translations> read_catalogues(const std::vector<std::filesystem::path>& files) {
  std::vector<std::locale> locales;
  for (const auto& file : files) {
    const auto bytes = read_file(file);
    if (!bytes) return failure(bytes.error());
    try {
      locales.push_back(locale_of(*bytes));
    } catch (const std::exception& error) {
      return failure("{0} is not a gettext .mo file ({1}).", file.string(), error.what());
    }
  }
  return [locales](const Message& text) -> const char* {
    for (const std::locale& locale : locales) {
      const char* pattern = find_in(locale, text);
      if (pattern != nullptr && *pattern != '\0') return pattern;
    }
    return nullptr;
  };
}

}  // namespace noughts
