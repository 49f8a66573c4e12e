#include "text/catalogue.hpp"

#include <algorithm>
#include <exception>
#include <limits>
#include <locale>

#include <boost/locale/gnu_gettext.hpp>
#include <boost/locale/message.hpp>

#include "base/files.hpp"

namespace noughts {
namespace {

namespace gettext = boost::locale::gnu_gettext;
using Facet = boost::locale::message_format<char>;

/// Boost cannot list a catalogue. The file's header gives the number of English patterns at byte 8,
/// and at byte 12 where their lengths and offsets stand.
std::vector<std::string> singular_patterns_in(std::string_view bytes) {
  const auto word_at = [&](std::size_t offset) {
    std::string word(bytes.substr(offset, 4));
    if (bytes.front() != '\x95') std::ranges::reverse(word);
    std::size_t value = 0;
    for (const char byte : word) value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
  };
  std::vector<std::string> patterns;
  for (std::size_t entry = word_at(12), left = word_at(8); left > 0 && entry + 8 <= bytes.size();
       entry += 8, --left) {
    if (word_at(entry + 4) > bytes.size()) continue;
    const std::string_view pattern = bytes.substr(word_at(entry + 4), word_at(entry));
    if (!pattern.empty() && pattern.find('\0') == std::string_view::npos)
      patterns.emplace_back(pattern);
  }
  return patterns;
}

class Catalogues final : public Translations {
 public:
  /// Throws if `bytes` are not a catalogue.
  void add(const std::string& bytes) {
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
    locales_.emplace_back(std::locale::classic(), gettext::create_messages_facet<char>(info));
    files_.push_back(bytes);
  }

  const char* find(const Message& text) const override {
    for (const std::locale& locale : locales_) {
      const char* pattern = find_in(std::use_facet<Facet>(locale), text);
      if (pattern != nullptr && *pattern != '\0') return pattern;
    }
    return nullptr;
  }

  std::vector<std::string> patterns() const override {
    std::vector<std::string> all;
    for (const std::string& bytes : files_) {
      std::ranges::move(singular_patterns_in(bytes), std::back_inserter(all));
    }
    return all;
  }

 private:
  static const char* find_in(const Facet& facet, const Message& text) try {
    if (text.plural_pattern == nullptr) return facet.get(0, nullptr, text.pattern);
    const auto count = std::min<std::int64_t>(text.count, std::numeric_limits<int>::max());
    return facet.get(0, nullptr, text.pattern, static_cast<int>(count));
  } catch (const std::exception&) {
    return nullptr;  // an entry that points outside its file
  }

  std::vector<std::locale> locales_;
  std::vector<std::string> files_;
};

}  // namespace

Result<std::shared_ptr<const Translations>> read_catalogues(
    const std::vector<std::filesystem::path>& files) {
  auto catalogues = std::make_shared<Catalogues>();
  for (const auto& file : files) {
    const auto bytes = read_file(file);
    if (!bytes) return failure(bytes.error());
    try {
      catalogues->add(*bytes);
    } catch (const std::exception& error) {
      return failure("{0} is not a gettext .mo file ({1}).", file.string(), error.what());
    }
  }
  return catalogues;
}

}  // namespace noughts
