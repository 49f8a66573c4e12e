#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/context.hpp"
#include "cli/play/play_arguments.hpp"

namespace noughts::cli {

/// All the files and printers that `--output` named. One that fails is reported, and play goes on.
class Transcript {
 public:
  Transcript(const Context& context, const std::vector<OutputTarget>& outputs);

  bool is_wanted() const { return !files_.empty() || !printers_.empty(); }
  void write(std::string_view text);
  /// A game has ended or been left, so the printers get it.
  void end_game();

 private:
  struct File {
    std::string path;
    bool is_failing = false;
  };

  void report(const Message& cause) const;

  const Context* context_;
  std::vector<File> files_;
  std::vector<std::string> printers_;  ///< Their queues; empty for the usual one.
  std::string print_job_;
};

}  // namespace noughts::cli
