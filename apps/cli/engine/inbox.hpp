#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/console/line_reader.hpp"
#include "platform/threads.hpp"

namespace noughts::cli {

/// A manager's lines, which may go on arriving while an engine thinks.
class Inbox {
 public:
  /// As `LineReader::next`.
  std::optional<Result<std::string>> next();

  /// Runs `think` on another thread, and asks it to stop once a line that `interrupts` is waiting.
  /// No line is lost.
  void listen_during(const std::function<void(StopToken)>& think,
                     const std::function<bool(std::string_view)>& interrupts);

 private:
  /// Whether a line that has arrived `interrupts`. The first `seen` do not.
  bool finds_interruption(std::size_t& seen,
                          const std::function<bool(std::string_view)>& interrupts);

  LineReader reader_;
  std::deque<std::optional<Result<std::string>>> waiting_;
};

}  // namespace noughts::cli
