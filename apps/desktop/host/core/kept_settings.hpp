#pragma once

#include <string>

#include "json/fields.hpp"
#include "store/settings.hpp"

/// Between settings.json, which holds only simple values, and what the screens keep.
namespace noughts::desktop {

Json kept_in(const Settings& settings);
/// Null empties it.
Result<> keep_in(Settings& settings, const std::string& name, const Json& value);

}  // namespace noughts::desktop
