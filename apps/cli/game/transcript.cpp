#include "cli/game/transcript.hpp"

#include <string>
#include <utility>

#include "platform/files.hpp"
#include "platform/process.hpp"

namespace noughts::cli {
namespace {

class FileTarget final : public Target {
 public:
  explicit FileTarget(std::string path) : path_(std::move(path)) {}

  Result<> write(std::string_view text) override { return append_to_file(path_, text); }
  Result<> end_game() override { return {}; }

 private:
  std::string path_;
};

class PrinterTarget final : public Target {
 public:
  explicit PrinterTarget(std::string queue) : queue_(std::move(queue)) {}

  Result<> write(std::string_view text) override {
    job_ += text;
    return {};
  }

  Result<> end_game() override {
    if (job_.empty()) return {};
    std::vector<std::string> command{"lp", "-t", "Noughts"};
    if (!queue_.empty()) command.insert(command.end(), {"-d", queue_});
    const auto sent = run_program(command, std::exchange(job_, {}), std::chrono::seconds(10));
    if (!sent) return failure("The game could not be printed. {0}", sent.error());
    return {};
  }

 private:
  std::string queue_;
  std::string job_;
};

}  // namespace

Transcript::Transcript(const Context& context, const std::vector<OutputTarget>& outputs)
    : context_(&context) {
  using enum OutputTarget::Kind;
  for (const auto& [kind, name] : outputs) {
    if (kind == file) targets_.push_back({std::make_unique<FileTarget>(name)});
    if (kind == printer) targets_.push_back({std::make_unique<PrinterTarget>(name)});
  }
}

void Transcript::write(std::string_view text) {
  for (auto& [target, is_failing] : targets_) {
    const auto written = target->write(text);
    if (!written && !is_failing) report(written.error());
    is_failing = !written;
  }
}

void Transcript::end_game() {
  for (const Watched& watched : targets_) {
    if (const auto ended = watched.target->end_game(); !ended) report(ended.error());
  }
}

void Transcript::report(const Message& cause) const {
  context_->warn(message("{0} Play goes on.", cause));
}

}  // namespace noughts::cli
