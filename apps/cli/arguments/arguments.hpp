#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cli/context.hpp"

namespace noughts::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

struct Invocation {
  /// A command that goes on after an error reports it itself, and returns `Exit::failed`.
  std::function<Result<Exit>(Context&)> command{};
  std::optional<std::string> language{};
  std::optional<Message> bad_value{};  ///< Kept until the language is known.
  std::optional<Exit> finished{};      ///< Help, the version or a usage error has been printed.
};

/// When no command is named.
Result<Exit> run_default(Context& context);

Invocation parse_arguments(int count, const char* const* words);

}  // namespace noughts::cli
