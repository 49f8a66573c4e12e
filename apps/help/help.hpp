#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/language.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace noughts {

/// What stands below a command's options.
struct HelpFooter {
  struct Example {
    const char* line;
    Message purpose{};
  };

  std::vector<Message> paragraphs{};
  std::vector<Example> examples{};
};

/// The words of a program's `--help`. They stay messages until it is asked for, since the language
/// is known only once the arguments have been read.
class Help {
 public:
  CLI::App* describe(CLI::App* command, Message text);
  CLI::Option* describe(CLI::Option* option, Message text);
  void set_footer(const CLI::App* command, HelpFooter footer);
  /// The heading for the options that the command gets from now on.
  void begin_group(CLI::App* command, const Message& heading);

  /// Prints the help of the command that was named, in the language of the `flag`, the environment
  /// or the settings. It rewrites `program`, which is of no further use.
  void print(CLI::App& program, const std::optional<std::string>& flag) const;

 private:
  void translate(CLI::App& command, const Language& language) const;

  std::map<const void*, Message> descriptions_;
  std::map<const CLI::App*, HelpFooter> footers_;
  /// By the English name under which CLI11 knows the group.
  std::map<std::string, Message> headings_{{"Options", message("Options")}};
};

}  // namespace noughts
