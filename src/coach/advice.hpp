#pragma once

#include <chrono>

#include "coach/valuation.hpp"

namespace noughts::coach {

/// A move, with the plainest thing that is true of it: "b2 keeps the draw."
struct Advice {
  Cell cell;
  Message reason{};
  Value value{};
};

Advice advise(const Position& position, const Valuation& valuation);

/// It leaves room to answer within a second.
inline constexpr std::chrono::milliseconds hint_time{600};

/// The position must have a legal move.
Advice hint(const Position& position, StopToken cancel = {});

}  // namespace noughts::coach
