#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "platform/terminal.hpp"

namespace noughts {

/// What goes on while a prompt waits.
struct Background {
  const Wakeup* wakeup = nullptr;
  Timeout tick{};
  /// Called after each wakeup and tick, and may print. Returns the prompt; none ends the wait.
  std::function<std::optional<std::string>()> attend{};
};

/// Reads from a keyboard, with editing and history.
class LineEditor {
 public:
  /// Echoes to the terminal at `stream`, which is standard output or standard error.
  explicit LineEditor(Stream stream);
  ~LineEditor();

  /// None at the end of input, when interrupted, and when `background` ends the wait.
  std::optional<std::string> read(const std::string& prompt, const Background& background = {});

  /// Takes a waiting prompt off the screen, with what is typed at it, until `attend` returns.
  void make_room() const;

 private:
  struct Library;
  std::unique_ptr<Library> library_;
};

}  // namespace noughts
