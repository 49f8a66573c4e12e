#pragma once

#include <windows.h>

namespace noughts {

/// An event that is set once `was_interrupted`.
HANDLE interruption();

}  // namespace noughts
