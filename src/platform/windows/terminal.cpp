#include "platform/terminal.hpp"

#include <boost/nowide/convert.hpp>

#include "platform/windows/console.hpp"
#include "platform/windows/native_handle.hpp"
#include "platform/windows/standard_input.hpp"

namespace noughts {
namespace {

CONSOLE_SCREEN_BUFFER_INFO screen_of(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  GetConsoleScreenBufferInfo(handle_of(stream), &screen);
  return screen;
}

/// While it lives, the console follows escape sequences, if it can.
class EscapeSequences {
 public:
  EscapeSequences() {
    if (!usual_mode_) return;
    SetConsoleMode(handle_of(stream_), *usual_mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // Some consoles take that mode and still print the sequences, which moves the cursor.
    const COORD before = screen_of(stream_).dwCursorPosition;
    std::ignore = write_to(stream_, "\033[m");
    are_followed_ = screen_of(stream_).dwCursorPosition.X == before.X;
    if (!are_followed_) std::ignore = write_to(stream_, "\b\b\b   \b\b\b");
  }
  EscapeSequences(const EscapeSequences&) = delete;
  EscapeSequences& operator=(const EscapeSequences&) = delete;
  ~EscapeSequences() {
    if (usual_mode_) SetConsoleMode(handle_of(stream_), *usual_mode_);
  }

  bool are_followed() const { return are_followed_; }

 private:
  Stream stream_ = is_terminal(Stream::output) ? Stream::output : Stream::error;
  std::optional<DWORD> usual_mode_ = console_mode(stream_);
  bool are_followed_ = false;
};

/// Whatever the console's code page is.
bool write_to_console(HANDLE console, std::string_view text) {
  const std::wstring wide = boost::nowide::widen(text.data(), text.size());
  DWORD written = 0;
  return WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) ==
         TRUE;
}

}  // namespace

std::size_t read_input(std::span<char> buffer, const std::function<void()>& /*on_signal*/) {
  return wait_for_input({}) ? StandardInput::get().read(buffer) : 0;
}

std::error_code write_to(Stream stream, std::string_view bytes) {
  const auto write = is_terminal(stream) ? write_to_console : write_all;
  return write(handle_of(stream), bytes) ? std::error_code() : last_error();
}

bool is_terminal(Stream stream) { return console_mode(stream).has_value(); }

bool can_redraw() {
  static const EscapeSequences sequences;
  return sequences.are_followed();
}

ScreenSize window_size(Stream stream) {
  if (!is_terminal(stream)) return {};
  const SMALL_RECT window = screen_of(stream).srWindow;
  return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

}  // namespace noughts
