#pragma once

#include <chrono>
#include <stop_token>

#include "coach/reasons.hpp"

namespace noughts::coach {

/// It leaves room to answer within a second.
inline constexpr std::chrono::milliseconds hint_time{600};

/// The position must have a legal move.
Advice hint(const Position& position, std::stop_token cancel = {});

}  // namespace noughts::coach
