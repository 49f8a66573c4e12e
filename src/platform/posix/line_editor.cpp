#include "platform/line_editor.hpp"

#include <clocale>
#include <cstdio>
#include <exception>
#include <utility>

#include <histedit.h>
#include <langinfo.h>

#include "base/unicode.hpp"

namespace noughts {
namespace {

/// libedit follows the locale, and our text is UTF-8 whatever that says.
void use_utf8_locale() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
}

/// libedit's own reader drops broken UTF-8, which could turn a wrong answer into a move, and misses
/// a Ctrl-C that comes just before it waits.
class Keyboard {
 public:
  std::optional<char32_t> next(const std::function<void()>& on_signal) {
    while (pending_.empty() || is_incomplete()) {
      char byte = 0;
      if (read_input({&byte, 1}, on_signal) == 0) return std::nullopt;
      pending_ += byte;
    }
    const Character character = first_character(pending_);
    pending_.erase(0, character.bytes);
    return character.code;
  }

  bool has_pending() const { return !pending_.empty(); }

 private:
  bool is_incomplete() const {
    const auto top_bits = [](char byte) { return static_cast<unsigned char>(byte) >> 6U; };
    const bool may_go_on = pending_.size() == 1 || top_bits(pending_.back()) == 0b10;
    return !first_character(pending_).is_valid && top_bits(pending_.front()) == 0b11 && may_go_on &&
           pending_.size() < 4;
  }

  std::string pending_;
};

}  // namespace

struct LineEditor::Library {
  std::unique_ptr<History, decltype(&history_end)> past{history_init(), &history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor{nullptr, &el_end};
  Stream stream = Stream::output;
  std::FILE* echo = stdout;
  Keyboard keyboard;
  std::string prompt;
  bool is_shown = false;
  const Background* background = nullptr;
  std::exception_ptr thrown;

  static Library& of(EditLine* editor) {
    void* library = nullptr;
    el_get(editor, EL_CLIENTDATA, &library);
    return *static_cast<Library*>(library);
  }

  static char* give_prompt(EditLine* editor) { return of(editor).prompt.data(); }

  static int give_character(EditLine* editor, wchar_t* character) {
    Library& library = of(editor);
    std::optional<char32_t> code;
    try {
      code = library.next_character();
    } catch (...) {
      library.thrown = std::current_exception();  // It cannot pass through libedit, which is C.
    }
    *character = static_cast<wchar_t>(code.value_or(0));
    return code ? 1 : -1;
  }

  std::optional<char32_t> next_character() {
    // Back from Ctrl-Z, or in a resized window.
    const auto on_signal = [this] { draw(); };
    while (background->wakeup != nullptr && !keyboard.has_pending() && !was_interrupted() &&
           !background->wakeup->wait_or_input(background->tick, on_signal)) {
      const std::optional<std::string> wanted = background->attend();
      if (wanted != prompt) erase();
      if (!wanted) return std::nullopt;
      prompt = *wanted;
      if (!is_shown) draw();
    }
    return keyboard.next(on_signal);
  }

  void draw() {
    std::fputc('\r', echo);
    el_set(editor.get(), EL_REFRESH);
    is_shown = true;
  }

  void erase() {
    if (!std::exchange(is_shown, false)) return;
    const LineInfo* line = el_line(editor.get());
    const std::size_t column = display_width(prompt) + display_width({line->buffer, line->cursor});
    const auto rows = column / static_cast<std::size_t>(screen_size(stream).columns);
    const std::string up = rows > 0 ? "\033[" + std::to_string(rows) + 'A' : "";
    std::fputs(can_redraw() ? (up + "\r\033[J").c_str() : "\n", echo);
    std::fflush(echo);
  }
};

LineEditor::LineEditor(Stream stream) : library_(std::make_unique<Library>()) {
  use_utf8_locale();
  library_->stream = stream;
  if (stream == Stream::error) library_->echo = stderr;
  EditLine* editor = el_init("noughts", stdin, library_->echo, stderr);
  library_->editor.reset(editor);
  HistEvent event{};
  history(library_->past.get(), &event, H_SETSIZE, 100);
  el_set(editor, EL_CLIENTDATA, library_.get());
  el_set(editor, EL_PROMPT, &Library::give_prompt);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_HIST, history, library_->past.get());
  el_set(editor, EL_BIND, "\033[3~", "ed-delete-next-char", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_wset(editor, EL_GETCFN, &Library::give_character);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt,
                                            const Background& background) {
  library_->background = &background;
  library_->is_shown = true;
  library_->prompt = prompt;
  // libedit would show the prompt first, and a quick answer would meet the terminal's own editing.
  el_set(library_->editor.get(), EL_PREP_TERM, 1);
  int length = 0;
  const char* typed = el_gets(library_->editor.get(), &length);
  std::fflush(nullptr);
  library_->is_shown = false;
  if (library_->thrown) std::rethrow_exception(std::exchange(library_->thrown, nullptr));
  if (typed == nullptr || was_interrupted()) return std::nullopt;
  std::string line(trim(typed));
  HistEvent event{};
  if (!line.empty()) history(library_->past.get(), &event, H_ENTER, line.c_str());
  return line;
}

void LineEditor::make_room() const { library_->erase(); }

}  // namespace noughts
