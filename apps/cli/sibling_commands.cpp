#include "cli/arguments/common_options.hpp"
#include "cli/play/play_arguments.hpp"
#include "online/client/home_server.hpp"
#include "platform/abilities.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace noughts::cli {
namespace {

/// A program of its own, so that this one runs where there is no Qt.
std::filesystem::path desktop_program(const Context& context) {
  return context.folders.programs / "noughts-desktop";
}

struct DesktopArguments {
  std::optional<std::uint64_t> seed{};

  void declare(Command command) {
    command.footer({.examples = {{"noughts desktop --lang pl"}}});
    add_seed(command, seed);
  }
};

struct ServeArguments {
  std::vector<std::string> words{};  ///< For the server's program, which reads them itself.

  static void declare(Command /*command*/) {}
};

Result<Exit> run(Context& context, const DesktopArguments& arguments) {
  if (const auto able = check_for(Ability::desktop_app); !able) return failure(able.error());
  if (!file_exists(desktop_program(context))) {
    return failure(
        "The desktop app is not installed. Install noughts-desktop, or try 'noughts play'.");
  }
  std::vector<std::string> command{desktop_program(context).string(), "--lang",
                                   context.language.code()};
  if (arguments.seed) command.insert(command.end(), {"--seed", std::to_string(*arguments.seed)});
  return failure(become_program(command));
}

Result<Exit> run(Context& context, const ServeArguments& arguments) {
  const client::HomeServer server(context.folders);
  if (const auto found = server.check_installed(); !found) return failure(found.error());
  std::vector<std::string> command{server.program().string(), "--lang", context.language.code()};
  command.insert(command.end(), arguments.words.begin(), arguments.words.end());
  return failure(become_program(command));
}

}  // namespace

void add_sibling_commands(Command program, std::vector<std::string> servers_words) {
  add_command<DesktopArguments>(program, "desktop", message("Open the desktop app"));
  auto& serve =
      add_command<ServeArguments>(program, "serve", message("Run a server for online play"));
  serve.words = std::move(servers_words);
}

Result<Exit> run_default(Context& context) {
  const bool can_show = has_display() && file_exists(desktop_program(context));
  return can_show ? run(context, DesktopArguments{}) : run(context, PlayArguments{});
}

}  // namespace noughts::cli
