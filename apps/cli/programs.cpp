#include "cli/programs.hpp"

#include <cstdio>
#include <exception>

#include "cli/arguments/arguments.hpp"
#include "cli/engine/gomocup.hpp"
#include "platform/environment.hpp"
#include "platform/signals.hpp"

namespace noughts::cli {
namespace {

Result<Exit> run_command(Context& context, const Invocation& invocation) try {
  return invocation.command(context);
} catch (const OutputFailed& failed) {
  return failure(failed.cause);
}

Exit run_invocation(const Invocation& invocation) {
  if (invocation.finished) return *invocation.finished;
  survive_file_size_limit();
  Context context;
  const auto language =
      choose_language(context.folders, invocation.language, context.settings.get("language"));
  if (language) {
    context.language = language->language;
    if (const auto& warning = language->warning) context.warn(*warning);
  }
  if (const auto& problem = context.settings.problem()) context.warn(*problem);
  if (const auto error = language ? invocation.bad_value : language.error()) {
    context.warn(*error);
    return Exit::wrong_usage;
  }

  const Result<Exit> status = run_command(context, invocation);
  context.pass_on_store_notices();
  if (!status) context.warn(status.error());
  return status.value_or(Exit::failed);
}

}  // namespace

int run_noughts(int count, const char* const* words) try {
  return static_cast<int>(run_invocation(parse_arguments(count, words)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts: %s\n", error.what());
  return static_cast<int>(Exit::failed);
}

int run_pbrain(bool has_arguments) try {
  if (has_arguments) {
    std::fputs(
        "pbrain-noughts takes no arguments: it speaks the Gomocup protocol on standard input and "
        "output. For options, see 'noughts engine --help'.\n",
        stderr);
    return 2;
  }
  const std::error_code error = play_gomocup(Bot::master, Random(fresh_seed()), {});
  if (error) throw std::system_error(error, "cannot write the output");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "pbrain-noughts: %s\n", error.what());
  return 1;
}

}  // namespace noughts::cli
