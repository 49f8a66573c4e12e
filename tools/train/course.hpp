#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "train/learner.hpp"

namespace noughts::train {

/// A round plays games with the network as it stands, and then learns from the recent games.
struct RoundPlan {
  int games = 0;
  std::uint64_t nodes = 0;  ///< A move is searched deeper until it has taken this many.
  int lessons = 0;          ///< Examples learnt for each new one.
  float rate = 0;
  int threads = 1;
};

/// A training run from random weights on, which can be saved and taken up again.
class Course {
 public:
  explicit Course(std::uint64_t seed) : random_(seed), learner_(random_.branch(0)) {}

  int rounds_done() const { return rounds_done_; }
  std::size_t examples() const { return examples_.size(); }

  Errors run_round(const RoundPlan& plan);

  /// These throw `std::runtime_error`.
  void save(const std::filesystem::path& folder);
  void load_if_saved(const std::filesystem::path& folder);
  void write_weights(const std::filesystem::path& file) const;

 private:
  void play(const RoundPlan& plan, const Random& random);

  Random random_;
  Learner learner_;
  std::vector<Example> examples_;
  std::size_t examples_saved_ = 0;
  int rounds_done_ = 0;
};

}  // namespace noughts::train
