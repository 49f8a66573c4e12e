#pragma once

#include <memory>
#include <optional>
#include <string>

namespace noughts::cli {

/// Reads from a keyboard, with editing and history.
class LineEditor {
 public:
  /// Echoes to the terminal at `descriptor`, which is standard output or standard error.
  explicit LineEditor(int descriptor);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// None at the end of input, and when interrupted.
  std::optional<std::string> read(const std::string& prompt);

 private:
  struct Library;
  std::unique_ptr<Library> library_;
};

}  // namespace noughts::cli
