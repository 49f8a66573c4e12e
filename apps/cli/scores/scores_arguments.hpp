#pragma once

#include "cli/arguments/common_options.hpp"
#include "records/player.hpp"

namespace noughts::cli {

struct ScoresArguments {
  enum class Action : std::uint8_t { list, import_file, export_all, show, rename, erase };

  Action action = Action::list;
  bool json = false;
  std::optional<int> limit{};
  std::string file{};
  std::optional<std::string> encoding{};
  std::string name{};
  std::string new_name{};

  void declare(Command command) {
    command.footer(R"(Examples:
  noughts scores --limit 10
  noughts scores import old/dat.txt --encoding windows-1252)");
    add_listing(command, json, limit);
    const Command importing = command.action("import", "Raise names to the points in a dat.txt",
                                             action, Action::import_file);
    importing.value("file", "FILE", "One nickname:points a line", file, any_text).required();
    add_encoding(importing, encoding);
    command.action("export", "Print the ranking as a dat.txt", action, Action::export_all);
    const auto on_player = [&](const char* word, const char* help, Action chosen) {
      const Command added = command.action(word, help, action, chosen);
      added.value("name", "NAME", "A nickname", name, parse_nickname).required();
      return added;
    };
    on_player("show", "Show a player's wins, draws and losses", Action::show);
    on_player("rename", "Rename a player", Action::rename)
        .value("new-name", "NAME", "The new nickname", new_name, parse_nickname)
        .required();
    on_player("delete", "Delete a player, with their points", Action::erase);
  }
};

Result<> run(Context& context, const ScoresArguments& arguments);

}  // namespace noughts::cli
