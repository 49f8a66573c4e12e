#pragma once

#include "cli/arguments/common_options.hpp"

namespace noughts::cli {

struct DesktopArguments {
  std::optional<std::uint64_t> seed{};

  void declare(Command command) {
    command.footer("Example:\n  noughts desktop --lang pl");
    add_seed(command, seed);
  }
};

struct ServeArguments {
  std::vector<std::string> words{};  ///< For the server's program, which reads them itself.

  static void declare(Command command) { command.footer(""); }
};

Result<Exit> run(Context& context, const DesktopArguments& arguments);
Result<Exit> run(Context& context, const ServeArguments& arguments);
/// When no command is named.
Result<Exit> run_default(Context& context);

}  // namespace noughts::cli
