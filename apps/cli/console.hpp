#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/context.hpp"
#include "cli/line_editor.hpp"
#include "cli/line_reader.hpp"
#include "rules/cell.hpp"

namespace noughts::cli {

/// Thrown to leave from however deep a menu: on `q`, at the end of input, and on Ctrl-C.
struct Leaving : std::exception {
  Leaving() = default;
  explicit Leaving(Message why) : error(std::move(why)) {}
  std::optional<Message> error;
};

/// The conversation with a player, at a keyboard or through a pipe.
class Console {
 public:
  /// Everything goes to `descriptor`.
  Console(Context& context, int descriptor);

  Context& context() const { return *context_; }
  std::string words(const Message& text) const { return context_->language(text); }

  bool has_keyboard() const { return has_keyboard_; }
  bool has_colour() const { return has_colour_; }
  Size screen() const;

  void write(std::string_view text) const { print(text, descriptor_); }
  void say(const Message& text) const { write(words(text) + '\n'); }
  void skip_line() const { write("\n"); }

  /// The answer, trimmed. Throws `Leaving` if none will come.
  std::string ask(const Message& prompt);

  /// Whether `answer` is `word`, in English or in the player's language, in any case.
  bool means(std::string_view answer, const Message& word) const;
  bool means_quit(std::string_view answer) const;

 private:
  Context* context_;
  int descriptor_;
  bool has_keyboard_;
  bool has_colour_;
  LineReader reader_;
  std::optional<LineEditor> editor_;
};

}  // namespace noughts::cli
