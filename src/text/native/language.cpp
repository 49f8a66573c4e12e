#include "text/language.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <system_error>

#include "base/unicode.hpp"
#include "text/native/gettext.hpp"

namespace noughts {
namespace {

namespace fs = std::filesystem;

/// For each code, its files in the order in which they are asked: the user's before our own.
using CatalogueFiles = std::map<std::string, std::vector<fs::path>>;

void add_catalogues_in(const fs::path& folder, CatalogueFiles& found) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const fs::path& path = entry->path();
    const fs::path nested = path / "LC_MESSAGES/noughts.mo";
    if (path.extension() == ".mo") {
      found[path.stem().string()].push_back(path);
    } else if (fs::is_regular_file(nested, error)) {
      found[path.filename().string()].push_back(nested);
    }
  }
}

CatalogueFiles find_catalogues(const Folders& folders) {
  CatalogueFiles found{{"en", {}}};
  for (const fs::path& folder :
       {folders.data, folders.data / "languages", folders.data / "locale", folders.catalogues}) {
    add_catalogues_in(folder, found);
  }
  return found;
}

/// "pl-PL.UTF-8" as "pl_pl".
std::string comparable(std::string_view code) {
  std::string plain = to_lower(trim(code.substr(0, code.find_first_of(".@"))));
  std::ranges::replace(plain, '-', '_');
  return plain == "c" || plain == "posix" ? "en" : plain;
}

auto find_code(const auto& items, std::string_view code, auto code_of) {
  const auto find = [&](const std::string& wanted) {
    return std::ranges::find_if(
        items, [&](const auto& item) { return comparable(std::invoke(code_of, item)) == wanted; });
  };
  const std::string full = comparable(code);
  const auto exact = find(full);
  return exact != items.end() ? exact : find(full.substr(0, full.find('_')));
}

}  // namespace

Result<Language> Language::load(const Folders& folders, const std::string& code) {
  const CatalogueFiles catalogues = find_catalogues(folders);
  const auto found = find_code(catalogues, code, &CatalogueFiles::value_type::first);
  if (found == catalogues.end()) {
    std::vector<Message> codes;
    for (const auto& entry : catalogues) codes.push_back(verbatim(entry.first));
    return failure("There is no language '{0}'. The languages are {1}.", excerpt(code),
                   comma_list(codes));
  }
  auto translations = read_catalogues(found->second);
  if (!translations) return failure(translations.error());
  Language language;
  language.code_ = found->first;
  language.translations_ = std::move(*translations);
  return language;
}

std::vector<Language> Language::available(const Folders& folders) {
  std::vector<Language> languages;
  for (const auto& entry : find_catalogues(folders)) {
    if (auto language = load(folders, entry.first)) languages.push_back(std::move(*language));
  }
  std::ranges::sort(languages, {},
                    [](const auto& one) { return std::pair(one.code() != "en", one.code()); });
  return languages;
}

const Language* Language::among(const std::vector<Language>& languages, std::string_view code) {
  const auto found = find_code(languages, code, &Language::code);
  return found != languages.end() ? &*found : nullptr;
}

std::string Language::name() const {
  // TRANSLATORS: Not "English", but the name of your own language, in that language.
  const Message own_name = message("English");
  const bool is_named = code_ == "en" || find(own_name) != nullptr;
  return is_named ? (*this)(own_name) : printable(code_);
}

Result<LanguageChoice> choose_language(const Folders& folders,
                                       const std::optional<std::string>& flag,
                                       const std::optional<std::string>& setting) {
  if (const auto asked = flag ? flag : environment_variable("NOUGHTS_LANG")) {
    return Language::load(folders, *asked).map([](const Language& one) {
      return LanguageChoice{one};
    });
  }
  LanguageChoice choice;
  if (setting && !setting->empty()) {
    const auto kept = Language::load(folders, *setting);
    if (kept) return LanguageChoice{*kept};
    choice.warning = message("{0}: {1}", "settings.json", kept.error());
  }
  for (const std::string& code : preferred_languages()) {
    if (const auto language = Language::load(folders, code))
      return LanguageChoice{*language, choice.warning};
  }
  return choice;
}

}  // namespace noughts
