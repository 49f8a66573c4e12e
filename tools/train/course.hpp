#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "train/schedule.hpp"
#include "train/subjects.hpp"

namespace noughts::train {

/// A training run, which can be saved and taken up again.
template <class Subject>
class Course {
 public:
  explicit Course(std::uint64_t seed) : random_(seed), learner_(random_.branch(0)) {}

  int rounds_done() const { return rounds_done_; }
  std::size_t examples() const { return examples_.size(); }

  Errors run_round(const RoundPlan& plan);

  /// These throw `std::runtime_error`.
  void save(const std::filesystem::path& folder);
  void load_if_saved(const std::filesystem::path& folder);
  /// Takes a file of weights in place of the random ones.
  void start_from(const std::filesystem::path& file);
  void write_weights(const std::filesystem::path& file) const;

 private:
  using Example = Subject::Example;

  void play(const RoundPlan& plan, const Random& random);

  Random random_;
  Subject::Learner learner_;
  std::vector<Example> examples_;
  std::size_t examples_saved_ = 0;
  int rounds_done_ = 0;
};

extern template class Course<Ultimate>;
extern template class Course<FiveInARow>;

}  // namespace noughts::train
