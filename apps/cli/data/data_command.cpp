#include "cli/arguments/common_options.hpp"
#include "platform/files.hpp"
#include "store/data_transfer.hpp"

namespace noughts::cli {
namespace {

struct DataArguments {
  enum class Action : std::uint8_t { none, export_all, import_file };

  Action action = Action::none;
  std::optional<std::string> file{};
  bool force = false;

  void declare(Command command) {
    command.footer({{message("One file holds all players and games, the theme and the language. "
                             "The page and the desktop app read and write it under Settings.")},
                    {{"noughts data export noughts-data.json"},
                     {"noughts data import ~/Downloads/noughts-data.json"}}});
    const Command exporting =
        command.action("export", message("Write all data as one file"), action, Action::export_all);
    exporting.value("file", "FILE", message("Where to (default: standard output)"), file, any_text);
    exporting.flag("--force", message("Replace the file if it exists"), force);
    command.action("import", message("Add what is new in such a file"), action, Action::import_file)
        .value("file", "FILE", message("From the page, the desktop app or 'data export'"), file,
               any_text)
        .required();
  }

  void check(Command program) const {
    if (action == Action::none)
      program.refuse_unless(failure("Add 'export' or 'import FILE'."), "data");
  }
};

Result<> export_everything(Context& context, const DataArguments& arguments) {
  const auto& file = arguments.file;
  if (file && !arguments.force && file_exists(*file))
    return failure("{0} exists. Name another file, or add --force to replace it.", *file);
  const auto text = export_data_file(context.store, context.settings);
  if (!text) return failure(text.error());
  if (!file) {
    print(*text);
    return {};
  }
  return replace_file(*file, *text).map([&] { context.say(message("Written to {0}.", *file)); });
}

Result<> run(Context& context, const DataArguments& arguments) {
  if (arguments.action == DataArguments::Action::export_all)
    return export_everything(context, arguments);
  return import_data_file(context.store, context.settings, context.folders,
                          arguments.file.value_or(""))
      .map([&](const ImportReport& report) {
        for (const Message& notice : report.notices) context.warn(notice);
        context.say(report.summary);
      });
}

}  // namespace

void add_data_command(Command program) {
  add_command<DataArguments>(program, "data",
                             message("Carry all players and games to or from a file"));
}

}  // namespace noughts::cli
