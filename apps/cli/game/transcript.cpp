#include "cli/game/transcript.hpp"

#include "platform/abilities.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace noughts::cli {

Transcript::Transcript(const Context& context, const std::vector<OutputTarget>& outputs)
    : context_(&context) {
  for (const auto& [kind, name] : outputs) {
    if (kind == OutputTarget::Kind::file) files_.push_back({name});
    if (kind == OutputTarget::Kind::printer) printers_.push_back(name);
  }
}

void Transcript::write(std::string_view text) {
  if (!printers_.empty()) print_job_ += text;
  for (auto& [path, is_failing] : files_) {
    const auto written = append_to_file(path, text);
    if (!written && !is_failing) report(written.error());
    is_failing = !written;
  }
}

void Transcript::end_game() {
  if (print_job_.empty()) return;
  for (const std::string& queue : printers_) {
    std::vector<std::string> command{"lp", "-t", "Noughts"};
    if (!queue.empty()) command.insert(command.end(), {"-d", queue});
    const auto sent = check_for(Ability::printing).and_then([&] {
      return run_program(command, print_job_, std::chrono::seconds(10));
    });
    if (!sent) report(message("The game could not be printed. {0}", sent.error()));
  }
  print_job_.clear();
}

void Transcript::report(const Message& cause) const {
  context_->warn(message("{0} Play goes on.", cause));
}

}  // namespace noughts::cli
