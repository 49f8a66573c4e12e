#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/result.hpp"

namespace noughts {

/// settings.json: one object, whose keys any front end may add to.
class Settings {
 public:
  /// A missing file means no settings. So does a damaged one, which `problem` then names; it
  /// also tells of a file that is not Unicode.
  explicit Settings(const std::filesystem::path& folder);

  const std::optional<Message>& problem() const { return problem_; }

  std::optional<std::string> get(const std::string& key) const;
  const std::map<std::string, std::string>& all() const { return values_; }

  /// The value holds for this run even if it cannot be written. Other keys are kept as the file has
  /// them now, and a damaged file is not overwritten.
  Result<> set(const std::string& key, const std::string& value);

 private:
  std::filesystem::path path_;
  std::map<std::string, std::string> values_;
  std::optional<Message> problem_;
};

}  // namespace noughts
