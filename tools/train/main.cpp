#include <cstdio>
#include <exception>
#include <optional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "train/course.hpp"

namespace noughts::train {
namespace {

struct Request {
  std::string game = "ultimate";
  std::string weights_file;
  std::optional<std::string> folder;
  std::optional<std::string> first_weights;
  std::optional<int> rounds;
  std::optional<int> games;
  int threads = 1;
  std::uint64_t seed = 1;
};

template <class Subject>
void teach(const Request& request) {
  Schedule schedule = Subject::schedule;
  schedule.rounds = request.rounds.value_or(schedule.rounds);
  schedule.games = request.games.value_or(schedule.games);
  schedule.threads = request.threads;
  const std::string folder = request.folder.value_or("build/training/" + request.game);

  Course<Subject> course(request.seed);
  if (request.first_weights) {
    course.start_from(*request.first_weights);
    schedule.head_start = Subject::schedule.rounds;
  }
  course.load_if_saved(folder);
  course.write_weights(request.weights_file);
  while (course.rounds_done() < schedule.rounds) {
    const Errors errors = course.run_round(schedule.plan(course.rounds_done()));
    course.save(folder);
    course.write_weights(request.weights_file);
    fmt::print("Round {} of {}: {} positions; errors: value {:.4f}, steps {:.3f}\n",
               course.rounds_done(), schedule.rounds, course.examples(), errors.value,
               errors.steps);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace noughts::train

int main(int argc, char** argv) try {
  using namespace noughts::train;

  Request request;
  CLI::App app("Teaches a network by self-play.", "noughts-train");
  app.add_option("weights", request.weights_file, "The file to write after each round")->required();
  app.add_option("--game", request.game, "Whose network")
      ->check(CLI::IsMember({"ultimate", "gomoku"}))
      ->capture_default_str();
  app.add_option("--folder", request.folder,
                 "Where the run is kept, so that it can be taken up again; build/training/GAME");
  app.add_option("--from", request.first_weights, "Trained weights to go on from")
      ->check(CLI::ExistingFile);
  app.add_option("--rounds", request.rounds, "The length of the whole run")
      ->check(CLI::Range(1, 100'000));
  app.add_option("--games", request.games, "In each round")->check(CLI::Range(1, 100'000));
  app.add_option("--threads", request.threads, "For the games")->check(CLI::Range(1, 256));
  app.add_option("--seed", request.seed, "For the first weights and all random choices");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  (request.game == "gomoku" ? teach<FiveInARow> : teach<Ultimate>)(request);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts-train: %s\n", error.what());
  return 1;
}
