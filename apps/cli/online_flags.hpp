#pragma once

#include <optional>

#include "cli/arguments.hpp"
#include "remote/errand.hpp"

namespace noughts::cli {

/// What the flags of `play` ask of a server; none for a game on this machine. A code with no
/// `--server` belongs to `last_server`. A failure is wrong usage.
Result<std::optional<remote::Errand>> errand_of(const PlayArguments& arguments,
                                                const std::optional<remote::Server>& last_server);

}  // namespace noughts::cli
