#include "cli/console/console.hpp"

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "platform/hidden_typing.hpp"

namespace noughts::cli {

Console::Console(Context& context, Stream stream)
    : context_(&context),
      stream_(stream),
      has_keyboard_(is_terminal(Stream::input)),
      has_colour_(wants_colour(stream)) {
  catch_interruptions();
  if (has_keyboard_ && is_terminal(stream)) editor_.emplace(stream);
}

Size Console::screen() const {
  const auto [columns, rows] = screen_size(stream_);
  return {columns, rows};
}

void Console::write(std::string_view text) const {
  if (editor_) editor_->make_room();
  print(text, stream_);
}

void Console::warn(const Message& text) const {
  if (editor_) editor_->make_room();
  context_->warn(text);
}

void Console::say_all(const std::vector<Message>& lines) const {
  for (const Message& line : lines) say(line);
}

std::string Console::ask(const Message& prompt) {
  context_->pass_on_store_notices();
  if (call_ != nullptr) {
    const std::string text = words(prompt);
    const auto attend = [&] { return is_needed_() ? std::nullopt : std::optional(text); };
    if (auto line = ask(text, {call_, {}, attend})) return std::move(*line);
    throw CalledAway();
  }
  if (editor_) {
    if (auto line = editor_->read(words(prompt) + ' ')) return std::move(*line);
    skip_line();
    throw Leaving();
  }
  // Nothing echoes a piped answer, so the prompt ends its own line.
  say(prompt);
  return take_line();
}

std::string Console::ask_command(const Message& prompt) {
  std::string answer = ask(prompt);
  if (means_quit(answer)) throw Leaving();
  return answer;
}

std::string Console::ask_secret(const Message& prompt) {
  if (!has_keyboard_) {
    say(prompt);
    const std::string line = take_whole_line();
    std::string_view secret = line;
    take_prefix(secret, "\uFEFF");
    return std::string(secret);
  }
  const HiddenTyping hidden;
  write(words(prompt) + ' ');
  // A byte at a time, since what follows the line is the editor's.
  std::string secret;
  char byte = 0;
  while (read_input({&byte, 1}) == 1 && byte != '\n') secret += byte;
  skip_line();
  if (byte != '\n') throw Leaving();
  return secret;
}

void Console::meanwhile(const Wakeup& wakeup, const std::function<bool()>& is_needed,
                        const std::function<void()>& talk) {
  const auto forget = [](const Wakeup** call) { *call = nullptr; };
  const std::unique_ptr<const Wakeup*, decltype(forget)> until_done(&call_);
  call_ = &wakeup;
  is_needed_ = is_needed;
  try {
    talk();
  } catch (const CalledAway&) {
    return;
  }
}

std::optional<std::string> Console::ask(const std::string& prompt, const Background& background) {
  bool is_wanted = true;
  const auto attend = [&] {
    std::optional<std::string> next = background.attend();
    is_wanted = next.has_value();
    return next ? std::optional(*next + ' ') : next;
  };
  if (editor_) {
    auto line = editor_->read(prompt + ' ', {background.wakeup, background.tick, attend});
    if (line || !is_wanted) return line;
    skip_line();
    throw Leaving();
  }
  write(prompt + '\n');
  for (look_ahead(); !ahead_ && !was_interrupted(); look_ahead()) {
    if (!background.wakeup->wait_or_input(std::nullopt) && !attend()) return std::nullopt;
  }
  return take_line();
}

std::optional<std::string> Console::peek() {
  look_ahead();
  const Line line = ahead_.value_or(Line());
  return line && *line ? std::optional(std::string(trim(**line))) : std::nullopt;
}

bool Console::has_run_dry() { return !peek() && ahead_.has_value(); }

void Console::look_ahead() {
  if (!ahead_ && reader_.is_ready()) ahead_.emplace(reader_.next());
}

std::string Console::take_line() { return std::string(trim(take_whole_line())); }

std::string Console::take_whole_line() {
  const Line line = ahead_ ? std::move(*ahead_) : reader_.next();
  ahead_.reset();
  if (!line) throw Leaving();
  if (!*line) throw Leaving(line->error());
  return **line;
}

bool Console::means(std::string_view answer, const Message& word) const {
  constexpr std::size_t longest_word = 200;
  if (answer.size() > longest_word) return false;
  const std::string lower = to_lower(answer);
  return lower == to_lower(render(word)) || lower == to_lower(words(word));
}

bool Console::means_hint(std::string_view answer) const {
  // A language may have a short word to type, and a longer one on the screens' button.
  return means(answer, message("hint")) || means(answer, message("Hint"));
}

bool Console::means_quit(std::string_view answer) const {
  return means(answer, verbatim("q")) || means(answer, message("quit"));
}

bool Console::means_menu(std::string_view answer) const {
  return means(answer, verbatim("m")) || means(answer, message("menu"));
}

bool Console::means_back(std::string_view answer) const {
  return means(answer, verbatim("b")) || means(answer, message("Back"));
}

bool Console::means_help(std::string_view answer) const {
  return answer == "?" || means(answer, message("help"));
}

Result<> converse(Context& context, const std::function<void(Console&)>& talk) try {
  Console console(context, Stream::output);
  talk(console);
  return {};
} catch (const Leaving& leaving) {
  return leaving.error ? failure(*leaving.error) : Result<>();
}

}  // namespace noughts::cli
