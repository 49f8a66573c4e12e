#pragma once

#include <filesystem>
#include <string>

#include "platform/environment.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"

/// The data file, to and from a data folder and its settings.
namespace noughts {

/// Refuses what could not be imported again.
Result<std::string> export_data_file(Store& store, const Settings& settings);

/// The report's preferences are in `settings` already.
Result<ImportReport> import_data_file(Store& store, Settings& settings, const Folders& folders,
                                      const std::filesystem::path& path);

}  // namespace noughts
