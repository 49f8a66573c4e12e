#include "help/help.hpp"

#include <sstream>

#include <CLI/CLI.hpp>

#include "base/unicode.hpp"
#include "platform/terminal.hpp"
#include "store/settings.hpp"

namespace noughts {
namespace {

constexpr std::size_t page_width = 80;

std::string wrapped(const std::string& text, std::size_t width) {
  std::istringstream words(text);
  std::string lines;
  std::size_t used = 0;
  for (std::string word; words >> word; lines += word) {
    const bool fits = used + 1 + display_width(word) <= width;
    if (used > 0) lines += fits ? ' ' : '\n';
    used = (used > 0 && fits ? used + 1 : 0) + display_width(word);
  }
  return lines;
}

std::string footer_text(const HelpFooter& footer, const Language& language) {
  std::string text;
  for (const Message& paragraph : footer.paragraphs)
    text += wrapped(language(paragraph), page_width) + "\n\n";
  text += language(footer.examples.size() == 1 ? message("Example:") : message("Examples:"));
  for (const auto& [line, purpose] : footer.examples) {
    text += std::string("\n  ") + line;
    if (purpose != Message{}) text += "\n      " + language(purpose);
  }
  return text;
}

class PlainHelp : public CLI::Formatter {
 public:
  explicit PlainHelp(const Language& language) {
    label("Usage", language(message("Usage")));
    label("OPTIONS", language(message("OPTIONS")));
    label("SUBCOMMAND", language(message("COMMAND")));
    label("Positionals", language(message("Arguments")));
    label("REQUIRED", language(message("REQUIRED")));
  }

  /// Without CLI11's lists of what each option needs and excludes, which bury its meaning.
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string text = Formatter::make_option_opts(option);
    return text.substr(0, std::min(text.find(" Needs:"), text.find(" Excludes:")));
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    return wrapped(option->get_description(), page_width - get_column_width());
  }
};

/// One that does not exist must not keep anybody from the help.
Language language_of_help(const std::optional<std::string>& flag) {
  const Folders folders = find_folders();
  const auto choice = choose_language(folders, flag, Settings(folders.settings).get("language"));
  if (choice) return choice->language;
  std::ignore = write_to(Stream::error, "noughts: " + render(choice.error()) + '\n');
  return {};
}

}  // namespace

CLI::App* Help::describe(CLI::App* command, Message text) {
  descriptions_[command] = std::move(text);
  return command;
}

CLI::Option* Help::describe(CLI::Option* option, Message text) {
  descriptions_[option] = std::move(text);
  return option;
}

void Help::set_footer(const CLI::App* command, HelpFooter footer) {
  footers_[command] = std::move(footer);
}

void Help::begin_group(CLI::App* command, const Message& heading) {
  headings_[render(heading)] = heading;
  command->option_defaults()->group(render(heading));
}

void Help::print(CLI::App& program, const std::optional<std::string>& flag) const {
  translate(program, language_of_help(flag));
  std::ignore = write_to(Stream::output, program.help());
}

void Help::translate(CLI::App& command, const Language& language) const {
  const auto description_of = [&](const void* part) {
    const auto found = descriptions_.find(part);
    return found != descriptions_.end() ? language(found->second) : "";
  };
  command.formatter(std::make_shared<PlainHelp>(language));
  command.description(description_of(&command));
  if (const auto footer = footers_.find(&command); footer != footers_.end())
    command.footer(footer_text(footer->second, language));
  for (CLI::Option* option : command.get_options()) {
    option->description(description_of(option));
    option->group(language(headings_.at(option->get_group())));
  }
  command.get_help_ptr()->description(language(message("Show this help")));
  if (CLI::Option* version = command.get_version_ptr())
    version->description(language(message("Show the version")));
  for (CLI::App* inner : command.get_subcommands([](const CLI::App* /*any*/) { return true; })) {
    // One without a group is hidden.
    if (!inner->get_group().empty()) inner->group(language(message("Commands")));
    translate(*inner, language);
  }
}

}  // namespace noughts
