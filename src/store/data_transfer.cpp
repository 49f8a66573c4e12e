#include "store/data_transfer.hpp"

#include "platform/files.hpp"
#include "text/language.hpp"

namespace noughts {
namespace {

Preferences preferences_in(const Settings& settings) {
  Preferences preferences;
  for (const char* key : preference_keys) {
    if (const auto value = settings.get(key)) preferences[key] = *value;
  }
  return preferences;
}

}  // namespace

Result<std::string> export_data_file(Store& store, const Settings& settings) {
  return export_data(store, preferences_in(settings));
}

Result<ImportReport> import_data_file(Store& store, Settings& settings, const Folders& folders,
                                      const std::filesystem::path& path) {
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  OwnPreferences own{preferences_in(settings)};
  for (const Language& language : Language::available(folders))
    own.languages.push_back(language.code());
  auto report = import_data(store, path.string(), *bytes, own);
  if (!report) return report;
  Result<> kept;
  for (const auto& [key, value] : report->preferences) {
    if (auto set = settings.set(key, value); !set) kept = std::move(set);
  }
  if (!kept)
    report->notices.push_back(message("The settings could not be saved. {0}", kept.error()));
  return report;
}

}  // namespace noughts
