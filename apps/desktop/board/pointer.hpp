#pragma once

#include <QString>
#include <cstdint>

#include "rules/cell.hpp"

namespace noughts::desktop {

/// What the coach draws on a cell.
struct Pointer {
  enum class Kind : std::uint8_t { advice, mistake };

  Cell cell;
  Kind kind = Kind::advice;
  QString label{};
};

}  // namespace noughts::desktop
