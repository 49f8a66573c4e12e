#include "platform/windows/standard_input.hpp"

#include <array>
#include <string>
#include <thread>

#include <boost/nowide/convert.hpp>

#include "platform/windows/console.hpp"
#include "platform/windows/interruption.hpp"
#include "platform/windows/native_handle.hpp"

namespace noughts {
namespace {

std::size_t move_start(std::string& text, std::span<char> buffer) {
  const std::size_t bytes = text.copy(buffer.data(), buffer.size());
  text.erase(0, bytes);
  return bytes;
}

/// The console edits a line itself, with history. It is ready at the line's first key, and a read
/// then lasts until Enter.
class Keyboard final : public StandardInput {
 public:
  HANDLE signal() override { return console_; }

  bool is_ready() override {
    if (!line_.empty()) return true;
    INPUT_RECORD event{};
    DWORD count = 0;
    while (PeekConsoleInputW(console_, &event, 1, &count) == TRUE) {
      if (count == 0) return false;
      if (event.EventType == KEY_EVENT && begins_a_line(event.Event.KeyEvent)) break;
      ReadConsoleInputW(console_, &event, 1, &count);
    }
    return true;
  }

  std::size_t read(std::span<char> buffer) override {
    if (line_.empty()) line_ = read_line();
    return move_start(line_, buffer);
  }

 private:
  static bool begins_a_line(const KEY_EVENT_RECORD& key) {
    // A character that is typed as Alt and a number arrives when Alt is let go.
    if (key.bKeyDown == FALSE) return key.wVirtualKeyCode == VK_MENU && key.uChar.UnicodeChar != 0;
    return key.uChar.UnicodeChar != 0 || key.wVirtualKeyCode == VK_UP;
  }

  /// Empty at the end of input, which is Ctrl-Z and Enter.
  std::string read_line() const {
    std::wstring line;
    while (!line.ends_with(L'\n')) {
      std::array<wchar_t, 4096> chunk{};
      DWORD count = 0;
      ReadConsoleW(console_, chunk.data(), chunk.size(), &count, nullptr);
      if (count == 0) {
        // Ctrl-C ends the read a moment before its handler runs.
        constexpr DWORD moment_ms = 200;
        WaitForSingleObject(interruption(), moment_ms);
        return {};
      }
      line.append(chunk.data(), count);
    }
    std::erase(line, L'\r');
    return line.starts_with(L'\x1A') ? "" : boost::nowide::narrow(line);
  }

  HANDLE console_ = handle_of(Stream::input);
  std::string line_;
};

/// Windows cannot wait for a pipe, so a thread reads it. The two events pass `chunk_` between them.
class Piped final : public StandardInput {
 public:
  Piped() {
    std::thread([this] { pump(); }).detach();
  }

  HANDLE signal() override { return filled_.get(); }

  bool is_ready() override { return WaitForSingleObject(filled_.get(), 0) == WAIT_OBJECT_0; }

  std::size_t read(std::span<char> buffer) override {
    const std::size_t bytes = move_start(chunk_, buffer);
    if (bytes > 0 && chunk_.empty()) {
      ResetEvent(filled_.get());
      SetEvent(emptied_.get());
    }
    return bytes;
  }

 private:
  void pump() {
    constexpr DWORD most = 65536;
    for (DWORD bytes = 0;; WaitForSingleObject(emptied_.get(), INFINITE)) {
      chunk_.resize(most);
      ReadFile(handle_of(Stream::input), chunk_.data(), most, &bytes, nullptr);
      chunk_.resize(bytes);
      SetEvent(filled_.get());
      if (bytes == 0) return;
    }
  }

  NativeHandle filled_{create_event(true)};
  NativeHandle emptied_{create_event(false)};
  std::string chunk_;
};

StandardInput* open_standard_input() {
  if (is_terminal(Stream::input)) return new Keyboard;
  return new Piped;
}

}  // namespace

StandardInput& StandardInput::get() {
  // It is never destroyed, because its thread may still be reading when the program ends.
  static StandardInput* const input = open_standard_input();
  return *input;
}

}  // namespace noughts
