#include "train/course.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace noughts::train {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t self_play_memory = std::size_t{1} << 19U;
constexpr const char* state_file = "state";
constexpr const char* examples_file = "examples";

struct Progress {
  std::uint64_t rounds = 0;
  std::uint64_t examples = 0;
};

void write(std::ostream& out, std::span<const std::byte> bytes, const fs::path& file) {
  out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  if (!out.flush()) throw std::runtime_error("cannot write " + file.string());
}

void read(std::istream& in, std::span<std::byte> bytes, const fs::path& file) {
  if (!in.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
    throw std::runtime_error(file.string() + " is cut short, or is for another network");
  }
}

/// Replaces the file in one step.
void write_whole(const fs::path& file, std::initializer_list<std::span<const std::byte>> parts) {
  const fs::path draft = fs::path(file) += ".new";
  std::ofstream out(draft, std::ios::binary);
  for (const auto part : parts) write(out, part, file);
  fs::rename(draft, file);
}

}  // namespace

template <class Subject>
Errors Course<Subject>::run_round(const RoundPlan& plan) {
  Random random = random_.branch(static_cast<std::uint64_t>(++rounds_done_));
  const std::size_t before = examples_.size();
  play(plan, random);
  const std::size_t fresh = examples_.size() - before;

  // The older half came from a weaker player.
  const auto recent = std::span(examples_).last(std::max(fresh, examples_.size() / 2));
  const std::size_t batches =
      1 + (fresh * static_cast<std::size_t>(plan.lessons) / Subject::batch_size);
  std::vector<Example> batch(Subject::batch_size);
  Errors mean;
  for (std::size_t done = 0; done < batches; ++done) {
    for (Example& example : batch) {
      example = recent[static_cast<std::size_t>(random.below(static_cast<int>(recent.size())))];
    }
    for (Example& example : batch) Subject::vary(example, random);
    const Errors errors = learner_.learn(batch, plan.rate);
    mean.value += errors.value / static_cast<double>(batches);
    mean.steps += errors.steps / static_cast<double>(batches);
  }
  return mean;
}

template <class Subject>
void Course<Subject>::play(const RoundPlan& plan, const Random& random) {
  const auto current = learner_.quantised();
  std::vector<std::vector<Example>> games(static_cast<std::size_t>(plan.games));
  const auto threads = static_cast<std::size_t>(plan.threads);
  {
    std::vector<std::jthread> players;
    players.reserve(threads);
    for (std::size_t first = 0; first < threads; ++first) {
      players.emplace_back([&, first] {
        // NOLINTNEXTLINE(misc-const-correctness): Ultimate's judge keeps a cache
        typename Subject::Judge judge(*current);
        engine::TranspositionTable table(self_play_memory);
        for (std::size_t game = first; game < games.size(); game += threads) {
          Random own = random.branch(game);
          games[game] = Subject::play(judge, table, plan.nodes, own);
        }
      });
    }
  }
  for (const auto& game : games) examples_.insert(examples_.end(), game.begin(), game.end());
}

template <class Subject>
void Course<Subject>::save(const fs::path& folder) {
  fs::create_directories(folder);
  const fs::path file = folder / examples_file;
  std::ofstream out(file, std::ios::binary | std::ios::app);
  // Drops what a run that was killed wrote after its last state.
  fs::resize_file(file, examples_saved_ * sizeof(Example));
  write(out, std::as_bytes(std::span(examples_).subspan(examples_saved_)), file);
  examples_saved_ = examples_.size();
  const Progress progress{static_cast<std::uint64_t>(rounds_done_), examples_saved_};
  write_whole(folder / state_file, {std::as_bytes(std::span(&progress, 1)), learner_.bytes()});
}

template <class Subject>
void Course<Subject>::load_if_saved(const fs::path& folder) {
  if (!fs::exists(folder / state_file)) return;
  std::ifstream state(folder / state_file, std::ios::binary);
  Progress progress;
  read(state, std::as_writable_bytes(std::span(&progress, 1)), folder / state_file);
  read(state, learner_.bytes(), folder / state_file);
  rounds_done_ = static_cast<int>(progress.rounds);
  if (progress.examples > fs::file_size(folder / examples_file) / sizeof(Example)) {
    throw std::runtime_error((folder / examples_file).string() + " is cut short");
  }
  examples_saved_ = progress.examples;
  examples_.resize(examples_saved_);
  std::ifstream examples(folder / examples_file, std::ios::binary);
  read(examples, std::as_writable_bytes(std::span(examples_)), folder / examples_file);
}

template <class Subject>
void Course<Subject>::start_from(const fs::path& file) {
  const auto weights = learner_.quantised();
  std::ifstream in(file, std::ios::binary);
  read(in, std::as_writable_bytes(std::span(weights.get(), 1)), file);
  if (in.peek() != std::ifstream::traits_type::eof())
    throw std::runtime_error(file.string() + " is for another network");
  learner_.start_from(*weights);
}

template <class Subject>
void Course<Subject>::write_weights(const fs::path& file) const {
  write_whole(file, {std::as_bytes(std::span(learner_.quantised().get(), 1))});
}

template class Course<Ultimate>;
template class Course<FiveInARow>;

}  // namespace noughts::train
