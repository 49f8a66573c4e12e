#include "platform/line_editor.hpp"

#include <tuple>
#include <utility>

#include "base/unicode.hpp"

namespace noughts {

/// The console does the editing. A prompt can change only until the first key is pressed.
struct LineEditor::Library {
  Stream stream = Stream::output;
  std::optional<std::string> shown{};

  void show(const std::string& prompt) {
    if (shown == prompt) return;
    erase();
    std::ignore = write_to(stream, shown.emplace(prompt));
  }

  void erase() {
    if (const auto prompt = std::exchange(shown, std::nullopt))
      std::ignore = write_to(stream, '\r' + std::string(display_width(*prompt), ' ') + '\r');
  }
};

LineEditor::LineEditor(Stream stream) : library_(std::make_unique<Library>(Library{stream})) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt,
                                            const Background& background) {
  library_->show(prompt);
  while (background.wakeup != nullptr && !was_interrupted() &&
         !background.wakeup->wait_or_input(background.tick)) {
    const std::optional<std::string> wanted = background.attend();
    if (!wanted) {
      library_->erase();
      return std::nullopt;
    }
    library_->show(*wanted);
  }
  library_->shown.reset();
  std::string line;
  for (char byte = 0; read_input({&byte, 1}) == 1; line += byte) {
    if (byte == '\n') return std::string(trim(line));
  }
  return std::nullopt;
}

void LineEditor::make_room() const { library_->erase(); }

}  // namespace noughts
