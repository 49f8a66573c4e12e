#pragma once

#include <cstddef>
#include <span>

#include <windows.h>

namespace noughts {

/// Standard input as UTF-8, in a form that can be waited for together with other things.
class StandardInput {
 public:
  static StandardInput& get();

  StandardInput() = default;
  StandardInput(const StandardInput&) = delete;
  StandardInput& operator=(const StandardInput&) = delete;
  virtual ~StandardInput() = default;

  /// Set whenever `is_ready` may have become true.
  virtual HANDLE signal() = 0;
  virtual bool is_ready() = 0;
  /// Once it is ready. Returns 0 at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;
};

}  // namespace noughts
