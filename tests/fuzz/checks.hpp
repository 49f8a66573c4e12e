#pragma once

#include <stdexcept>

#include "base/message.hpp"
#include "base/unicode.hpp"

namespace noughts::test {

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

/// Always false, for a reader's check to return.
inline bool refused(const Message& cause) {
  const std::string text = render(cause);
  require(!text.empty() && text.size() < 1000 && printable(text) == text, "an unfit message");
  return false;
}

}  // namespace noughts::test
