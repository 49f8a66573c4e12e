#include "cli/line_editor.hpp"

#include <clocale>
#include <cstdio>
#include <string_view>

#include <histedit.h>
#include <langinfo.h>
#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/terminal.hpp"

namespace noughts::cli {
namespace {

/// libedit's own reader drops broken UTF-8, which could turn a wrong answer into a move, and misses
/// a Ctrl-C that comes just before it waits.
class Keyboard {
 public:
  std::optional<char32_t> next(const std::function<void()>& on_wake) {
    while (pending_.empty() || is_incomplete()) {
      char byte = 0;
      if (read_input({&byte, 1}, on_wake) == 0) return std::nullopt;
      pending_ += byte;
    }
    const Character character = first_character(pending_);
    pending_.erase(0, character.bytes);
    return character.code;
  }

 private:
  bool is_incomplete() const {
    const auto top_bits = [](char byte) { return static_cast<unsigned char>(byte) >> 6U; };
    const bool may_go_on = pending_.size() == 1 || top_bits(pending_.back()) == 0b10;
    return !first_character(pending_).is_valid && top_bits(pending_.front()) == 0b11 && may_go_on &&
           pending_.size() < 4;
  }

  std::string pending_;
};

/// libedit follows the C locale's character type, and our text is UTF-8 whatever that says.
void use_utf8() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
}

}  // namespace

struct LineEditor::Library {
  std::unique_ptr<History, decltype(&history_end)> past{history_init(), &history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor{nullptr, &el_end};
  std::FILE* echo = stdout;
  Keyboard keyboard;
  std::string prompt;

  static Library& of(EditLine* editor) {
    void* library = nullptr;
    el_get(editor, EL_CLIENTDATA, &library);
    return *static_cast<Library*>(library);
  }

  static char* give_prompt(EditLine* editor) { return of(editor).prompt.data(); }

  static int give_character(EditLine* editor, wchar_t* character) {
    const auto code = of(editor).keyboard.next([editor] {
      // Back from Ctrl-Z, or in a resized window: the line is drawn again.
      std::fputc('\r', of(editor).echo);
      el_set(editor, EL_REFRESH);
    });
    *character = static_cast<wchar_t>(code.value_or(0));
    return code ? 1 : -1;
  }
};

LineEditor::LineEditor(int descriptor) : library_(std::make_unique<Library>()) {
  use_utf8();
  if (descriptor == STDERR_FILENO) library_->echo = stderr;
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

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  library_->prompt = prompt;
  // libedit would show the prompt first, and a quick answer would meet the terminal's own editing.
  el_set(library_->editor.get(), EL_PREP_TERM, 1);
  int length = 0;
  const char* typed = el_gets(library_->editor.get(), &length);
  std::fflush(nullptr);
  if (typed == nullptr || was_interrupted()) return std::nullopt;
  std::string line(trim(typed));
  HistEvent event{};
  if (!line.empty()) history(library_->past.get(), &event, H_ENTER, line.c_str());
  return line;
}

}  // namespace noughts::cli
