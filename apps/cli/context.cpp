#include "cli/context.hpp"

#include <unistd.h>

#include "base/files.hpp"

namespace noughts::cli {

void Context::say(const Message& text) const { print(language(text) + '\n'); }

void Context::warn(const Message& text) const {
  write_all(STDERR_FILENO, "noughts: " + language(text) + '\n');
}

void Context::pass_on_store_notices() {
  for (const Message& notice : store.take_notices()) warn(notice);
}

void print(std::string_view text, int descriptor) {
  if (write_all(descriptor, text)) return;
  const std::string cause = last_system_error();
  throw OutputFailed(message("Cannot write the output: {0}.", cause));
}

}  // namespace noughts::cli
