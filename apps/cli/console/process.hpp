#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

/// Other programs. No shell is involved, so arguments stay text.
namespace noughts::cli {

/// Runs a program from PATH with `input`. On failure, the message holds what the program said.
Result<> run_program(std::vector<std::string> command, std::string_view input,
                     std::chrono::seconds patience);

/// Replaces this process. It returns only to say why it could not.
Message become_program(std::vector<std::string> command);

}  // namespace noughts::cli
