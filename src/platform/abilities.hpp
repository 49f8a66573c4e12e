#pragma once

#include <cstdint>

#include "base/result.hpp"

namespace noughts {

/// What Noughts can do on some systems only.
enum class Ability : std::uint8_t { online_play, desktop_app, printing };

/// A failure tells the player what to do instead.
Result<> check_for(Ability ability);

}  // namespace noughts
