#include "cli/console.hpp"

#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/terminal.hpp"

namespace noughts::cli {

Console::Console(Context& context, int descriptor)
    : context_(&context),
      descriptor_(descriptor),
      has_keyboard_(is_terminal(STDIN_FILENO)),
      has_colour_(wants_colour(descriptor)) {
  catch_interruptions();
  if (has_keyboard_ && is_terminal(descriptor)) editor_.emplace(descriptor);
}

Size Console::screen() const { return screen_size(descriptor_); }

std::string Console::ask(const Message& prompt) {
  context_->pass_on_store_notices();
  if (editor_) {
    if (auto line = editor_->read(words(prompt) + ' ')) return std::move(*line);
    skip_line();
    throw Leaving();
  }
  // Nothing echoes a piped answer, so the prompt ends its own line.
  say(prompt);
  const auto line = reader_.next();
  if (!line) throw Leaving();
  if (!*line) throw Leaving(line->error());
  return std::string(trim(**line));
}

bool Console::means(std::string_view answer, const Message& word) const {
  constexpr std::size_t longest_word = 200;
  if (answer.size() > longest_word) return false;
  const std::string lower = to_lower(answer);
  return lower == to_lower(render(word)) || lower == to_lower(words(word));
}

bool Console::means_quit(std::string_view answer) const {
  return means(answer, verbatim("q")) || means(answer, message("quit"));
}

}  // namespace noughts::cli
