#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "cli/context.hpp"
#include "cli/play/play_arguments.hpp"

namespace noughts::cli {

/// A place beside the console that gets the game in plain text.
class Target {
 public:
  Target() = default;
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  virtual ~Target() = default;

  virtual Result<> write(std::string_view text) = 0;
  /// A game has ended or been left.
  virtual Result<> end_game() = 0;
};

/// All the files and printers that `--output` named. One that fails is reported, and play goes on.
class Transcript {
 public:
  Transcript(const Context& context, const std::vector<OutputTarget>& outputs);

  bool is_wanted() const { return !targets_.empty(); }
  void write(std::string_view text);
  void end_game();

 private:
  struct Watched {
    std::unique_ptr<Target> target;
    bool is_failing = false;
  };

  void report(const Message& cause) const;

  const Context* context_;
  std::vector<Watched> targets_;
};

}  // namespace noughts::cli
