#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace noughts::kit {

/// The image did what the real kit would not bear, or what the emulation cannot vouch for.
class Fault : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit Fault(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
      : std::runtime_error(fmt::format(pattern, std::forward<Arguments>(arguments)...)) {}
};

}  // namespace noughts::kit
