#include "cli/data/data_menu.hpp"

#include "cli/console/prompts.hpp"
#include "screens/data_card.hpp"
#include "store/data_transfer.hpp"

namespace noughts::cli {
namespace {

void export_data_to_file(Console& console) {
  export_to_file(console, message("File to write"), [&](const auto& /*path*/) {
    return export_data_file(console.store(), console.context().settings);
  });
}

void import_data_from_file(Console& console) {
  const auto path = ask_path(console, message("File to import"));
  if (!path) return;
  Context& context = console.context();
  const auto report = import_data_file(context.store, context.settings, context.folders, *path);
  if (!succeeded(console, report)) return;
  if (const auto code = report->preferences.find("language"); code != report->preferences.end())
    context.language = Language::load(context.folders, code->second).value_or(context.language);
  console.say_all(report->notices);
  console.say(report->summary);
}

}  // namespace

void run_data_menu(Console& console) {
  const DataCard card;
  offer(console, card.explanation,
        {{{card.export_label}, [&] { export_data_to_file(console); }},
         {{card.import_label}, [&] { import_data_from_file(console); }}});
}

}  // namespace noughts::cli
