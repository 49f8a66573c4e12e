#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include <boost/process/child.hpp>

namespace noughts {

/// The one way to start a program, also for tools and tests. `streams` become its input, output and
/// errors, and `prepare` runs in the child, where another thread may have left any lock held.
/// Throws `std::system_error`.
boost::process::child spawn(
    std::vector<std::string> command, std::array<int, 3> streams,
    const std::function<void()>& prepare = [] {});

}  // namespace noughts
