#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// The functions that the page lends to the module: apps/web/bridge/module.js.
namespace noughts::browser {

/// Calls the function of that `name`, which takes some bytes and an option, and may give bytes.
std::optional<std::string> call(std::string_view name, std::string_view bytes,
                                std::string_view option = {});

}  // namespace noughts::browser
