#include "cli/context.hpp"

namespace noughts::cli {

void Context::say(const Message& text) const { print(language(text) + '\n'); }

void Context::warn(const Message& text) const {
  std::ignore = write_to(Stream::error, "noughts: " + language(text) + '\n');
}

void Context::pass_on_store_notices() {
  for (const Message& notice : store.take_notices()) warn(notice);
}

void print(std::string_view text, Stream stream) {
  if (const std::error_code error = write_to(stream, text)) {
    throw OutputFailed(message("Cannot write the output: {0}.", error.message()));
  }
}

}  // namespace noughts::cli
