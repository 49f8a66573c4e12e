#include <cstdlib>
#include <exception>

#include "base/browser/imports.hpp"

/// The toolchain's C++ library has no exceptions. Noughts throws only where the fault is its own,
/// so a throw ends the module, and the page says so.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming,
// cppcoreguidelines-no-malloc): the ABI's names.
extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

[[noreturn]] void __cxa_throw(void* thrown, void* /*type*/, void* (* /*destroy*/)(void*)) {
  noughts::browser::call("fail", static_cast<const std::exception*>(thrown)->what());
  __builtin_trap();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming,
// cppcoreguidelines-no-malloc)
