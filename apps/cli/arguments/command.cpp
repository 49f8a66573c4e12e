#include "cli/arguments/command.hpp"

#include <CLI/CLI.hpp>

namespace noughts::cli {

Declared Declared::required() const { return {option->required()}; }
Declared Declared::repeatable() const { return {option->take_all()}; }
Declared Declared::needs(const char* other) const { return {option->needs(other)}; }

Declared Declared::excludes(std::initializer_list<const char*> others) const {
  for (const char* other : others) option->excludes(other);
  return *this;
}

void Command::footer(HelpFooter text) const { manual->set_footer(app, std::move(text)); }
void Command::group(const Message& heading) const { manual->begin_group(app, heading); }

Command Command::subcommand(const char* name, const Message& help,
                            std::function<void()> when_named) const {
  app->require_subcommand(0, 1);
  return {manual->describe(app->add_subcommand(name), help)->callback(std::move(when_named)),
          invocation, manual};
}

Declared Command::flag(const char* name, const Message& help, bool& target) const {
  return {manual->describe(app->add_flag(name, target), help)};
}

Declared Command::words(const char* name, const Message& help,
                        std::vector<std::string>& target) const {
  return {manual->describe(app->add_option(name, target), help)->take_all()};
}

Declared Command::option(const char* name, const char* type, const Message& help,
                         std::function<Result<>(const std::string&)> take) const {
  const auto take_all = [*this, name, take = std::move(take)](const CLI::results_t& texts) {
    for (const std::string& text : texts) refuse_unless(take(text), name);
    return true;
  };
  return {
      manual->describe(app->add_option(name, CLI::callback_t(take_all)), help)->type_name(type)};
}

void Command::refuse_unless(const Result<>& taken, const char* option_name) const {
  if (taken || invocation->bad_value) return;
  invocation->bad_value = message("{0}: {1}", option_name, taken.error());
}

}  // namespace noughts::cli
