#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "store/store.hpp"

/// Brings a file into the store, whole or not at all, and says what came of it.
namespace noughts {

struct ImportReport {
  Message summary;
  std::vector<Message> notices{};
};

Result<ImportReport> import_score_file(Store& store, const std::filesystem::path& path,
                                       const std::optional<std::string>& encoding);

Result<ImportReport> import_record_file(Store& store, const std::filesystem::path& path,
                                        const std::optional<std::string>& encoding);

}  // namespace noughts
