#pragma once

#include <optional>

#include <windows.h>

#include "platform/terminal.hpp"

namespace noughts {

inline HANDLE handle_of(Stream stream) {
  if (stream == Stream::input) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// None unless the stream leads to a console.
inline std::optional<DWORD> console_mode(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) == TRUE ? std::optional(mode) : std::nullopt;
}

}  // namespace noughts
