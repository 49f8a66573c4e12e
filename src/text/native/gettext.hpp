#pragma once

#include <filesystem>
#include <vector>

#include "base/result.hpp"

namespace noughts {

/// Looks each message up in these gettext .mo files in turn. It needs no system locale.
Result<Translations> read_catalogues(const std::vector<std::filesystem::path>& files);

}  // namespace noughts
