#include <cstdio>
#include <exception>

#include "cli/engine/gomocup.hpp"
#include "platform/environment.hpp"

/// Gomocup's managers know a player by its name, and pass it no arguments.
int main(int argc, char** /*argv*/) try {
  using namespace noughts;
  if (argc > 1) {
    std::fputs(
        "pbrain-noughts takes no arguments: it speaks the Gomocup protocol on standard input and "
        "output. For options, see 'noughts engine --help'.\n",
        stderr);
    return 2;
  }
  const std::error_code error = cli::play_gomocup(Bot::master, Random(fresh_seed()), {});
  if (error) throw std::system_error(error, "cannot write the output");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "pbrain-noughts: %s\n", error.what());
  return 1;
}
