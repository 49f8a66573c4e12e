#pragma once

#include <string>

#include "cli/console/console.hpp"
#include "online/protocol/view.hpp"

namespace noughts::cli {

/// In half blocks, two modules to a character. Nothing where the screen is too narrow for it.
void show_qr_code(const Console& console, const std::string& link);

/// The link, the short code, and who can use them.
void show_invitation(const Console& console, const online::Invitation& invitation);

}  // namespace noughts::cli
