#pragma once

#include <string_view>

#include "platform/environment.hpp"
#include "platform/terminal.hpp"
#include "store/settings.hpp"
#include "store/store.hpp"
#include "text/language.hpp"

namespace noughts::cli {

/// Thrown when the program's output has nowhere to go.
struct OutputFailed : std::exception {
  explicit OutputFailed(Message why) : cause(std::move(why)) {}
  Message cause;
};

/// What every command works with.
struct Context {
  Folders folders = find_folders();
  Settings settings{folders.settings};
  Store store{folders.data};
  Language language{};

  /// A line on standard output.
  void say(const Message& text) const;
  /// A line on standard error.
  void warn(const Message& text) const;
  void pass_on_store_notices();
};

/// Writes unbuffered, so that a script gets each answer at once. Throws `OutputFailed`.
void print(std::string_view text, Stream stream = Stream::output);

}  // namespace noughts::cli
