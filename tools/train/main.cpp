#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "train/course.hpp"
#include "train/schedule.hpp"

int main(int argc, char** argv) try {
  using namespace noughts::train;

  std::string weights_file;
  std::string folder = "build/training";
  Schedule schedule;
  std::uint64_t seed = 1;

  CLI::App app("Teaches the Ultimate network by self-play, from nothing.", "noughts-train");
  app.option_defaults()->always_capture_default();
  app.add_option("weights", weights_file, "The file to write after each round")->required();
  app.add_option("--folder", folder, "Where the run is kept, so that it can be taken up again");
  app.add_option("--rounds", schedule.rounds, "The length of the whole run")
      ->check(CLI::Range(1, 100'000));
  app.add_option("--games", schedule.games, "In each round")->check(CLI::Range(1, 100'000));
  app.add_option("--threads", schedule.threads, "For the games")->check(CLI::Range(1, 256));
  app.add_option("--seed", seed, "For the first weights and all random choices");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  Course course(seed);
  course.load_if_saved(folder);
  course.write_weights(weights_file);
  while (course.rounds_done() < schedule.rounds) {
    const Errors errors = course.run_round(schedule.plan(course.rounds_done()));
    course.save(folder);
    course.write_weights(weights_file);
    fmt::print("Round {} of {}: {} positions; errors: value {:.4f}, steps {:.3f}\n",
               course.rounds_done(), schedule.rounds, course.examples(), errors.value,
               errors.steps);
    std::fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts-train: %s\n", error.what());
  return 1;
}
