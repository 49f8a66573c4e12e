#pragma once

#include "cli/arguments/common_options.hpp"
#include "records/record_file.hpp"
#include "records/saved_game.hpp"

namespace noughts::cli {

struct GamesArguments {
  enum class Action : std::uint8_t { list, import_file, export_one, read, replay, review, erase };

  Action action = Action::list;
  bool json = false;
  std::optional<int> limit{};
  std::string file{};
  std::optional<std::string> encoding{};
  GameId id = 0;
  RecordFormat format = RecordFormat::text;

  void declare(Command command) {
    command.footer(R"(Examples:
  noughts games --limit 5
  noughts games export 7 --format sgf > game.sgf
  noughts games review 7
  noughts games read final.psq --json)");
    add_listing(command, json, limit);
    const auto on_file = [&](const char* word, const char* help, Action chosen) {
      const Command added = command.action(word, help, action, chosen);
      added.value("file", "FILE", "An SGF, PSQ or text record", file, any_text).required();
      add_encoding(added, encoding);
    };
    const auto on_game = [&](const char* word, const char* help, Action chosen) {
      const Command added = command.action(word, help, action, chosen);
      added.value("id", "ID", "The game's number in the list", id, between(GameId{1})).required();
      return added;
    };
    on_file("import", "Save the games in a file", Action::import_file);
    on_file("read", "Show the games in a file, saving nothing", Action::read);
    on_game("export", "Print a game as a record", Action::export_one)
        .value("--format", "text|sgf|psq", "The format (default: text)", format,
               parse_record_format);
    on_game("replay", "Step through a game", Action::replay);
    on_game("review", "Go through a game's mistakes", Action::review);
    on_game("delete", "Delete a game; an unfinished one counts as lost", Action::erase);
  }
};

Result<> run(Context& context, const GamesArguments& arguments);

}  // namespace noughts::cli
