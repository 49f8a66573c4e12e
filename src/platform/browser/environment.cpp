#include "platform/environment.hpp"

#include <unistd.h>

#include "base/browser/imports.hpp"

namespace noughts {

std::uint64_t fresh_seed() {
  std::uint64_t seed = 0;
  getentropy(&seed, sizeof seed);
  return seed;
}

std::string local_time(std::int64_t unix_seconds) {
  return browser::call("localTime", std::to_string(unix_seconds)).value_or("");
}

}  // namespace noughts
