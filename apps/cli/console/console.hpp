#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "board/cell.hpp"
#include "cli/console/line_reader.hpp"
#include "cli/context.hpp"
#include "platform/line_editor.hpp"

namespace noughts::cli {

/// Thrown to leave from however deep a menu: on `q`, at the end of input, and on Ctrl-C.
struct Leaving : std::exception {
  Leaving() = default;
  explicit Leaving(Message why) : error(std::move(why)) {}
  std::optional<Message> error;
};

/// Thrown by a question that is cut short, because what went on `meanwhile` needs the player.
struct CalledAway : std::exception {};

/// The conversation with a player, at a keyboard or through a pipe.
class Console {
 public:
  /// Everything goes to `stream`.
  Console(Context& context, Stream stream);

  Context& context() const { return *context_; }
  Store& store() const { return context_->store; }
  const Language& language() const { return context_->language; }
  std::string words(const Message& text) const { return language()(text); }

  bool has_keyboard() const { return has_keyboard_; }
  bool has_colour() const { return has_colour_; }
  Size screen() const;

  void write(std::string_view text) const;
  void warn(const Message& text) const;
  void say(const Message& text) const { write(words(text) + '\n'); }
  void say_all(const std::vector<Message>& lines) const;
  void skip_line() const { write("\n"); }

  /// The answer, trimmed. Throws `Leaving` if none will come.
  std::string ask(const Message& prompt);
  /// The same, but it also leaves on `q` or `quit`.
  std::string ask_command(const Message& prompt);

  /// As `ask`, but not trimmed, not shown, and kept out of the history.
  std::string ask_secret(const Message& prompt);

  /// Runs `talk` at a live prompt, until it ends or `is_needed`, which is asked after each
  /// `wakeup`, and may print.
  void meanwhile(const Wakeup& wakeup, const std::function<bool()>& is_needed,
                 const std::function<void()>& talk);

  /// As `ask`, while `background` prints and changes the prompt. None if that ended the wait.
  std::optional<std::string> ask(const std::string& prompt, const Background& background);

  /// Whether answers are typed at a prompt that can be drawn again.
  bool is_live() const { return editor_.has_value(); }
  /// Elsewhere: the next answer, if it has come, without using it up.
  std::optional<std::string> peek();
  /// Whether `peek` will never have one.
  bool has_run_dry();

  /// Whether `answer` is `word`, in English or in the player's language, in any case.
  bool means(std::string_view answer, const Message& word) const;
  bool means_quit(std::string_view answer) const;
  bool means_hint(std::string_view answer) const;
  bool means_menu(std::string_view answer) const;
  bool means_back(std::string_view answer) const;
  bool means_help(std::string_view answer) const;

 private:
  using Line = std::optional<Result<std::string>>;

  /// Reads the next line into `ahead_`, if that takes no waiting.
  void look_ahead();
  std::string take_line();
  std::string take_whole_line();

  Context* context_;
  Stream stream_;
  bool has_keyboard_;
  bool has_colour_;
  LineReader reader_;
  std::optional<Line> ahead_;
  std::optional<LineEditor> editor_;
  const Wakeup* call_ = nullptr;  ///< These two are those of `meanwhile`.
  std::function<bool()> is_needed_;
};

/// Holds a conversation on standard output, which the player may leave at any point.
Result<> converse(Context& context, const std::function<void(Console&)>& talk);

}  // namespace noughts::cli
