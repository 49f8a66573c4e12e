#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "platform/environment.hpp"

namespace noughts {

/// Puts messages into one language. The default is English, which needs no catalogue.
class Language {
 public:
  Language() = default;

  /// `code` is such as "pl" or "pt_BR"; a locale name, such as "pl_PL.UTF-8", also finds "pl".
  static Result<Language> load(const Folders& folders, const std::string& code);

  /// Those that load, English first.
  static std::vector<Language> available(const Folders& folders);

  /// The one that `load` would find for `code`, or null.
  static const Language* among(const std::vector<Language>& languages, std::string_view code);

  const std::string& code() const { return code_; }
  /// Its name in itself, or else its code.
  std::string name() const;

  std::string operator()(const Message& text) const { return render(text, translations_); }

  /// The translated pattern, for a front end that formats for itself; null if there is none.
  const char* find(const Message& text) const {
    return translations_ ? translations_(text) : nullptr;
  }

 private:
  std::string code_ = "en";
  Translations translations_;
};

struct LanguageChoice {
  Language language;
  std::optional<Message> warning{};  ///< Why the setting was passed over.
};

/// The `flag`, else NOUGHTS_LANG, else the `setting`, else the user's locale, else English. A bad
/// flag or variable is an error; a bad setting is not, or it could never be changed.
Result<LanguageChoice> choose_language(const Folders& folders,
                                       const std::optional<std::string>& flag,
                                       const std::optional<std::string>& setting);

}  // namespace noughts
