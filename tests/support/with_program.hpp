#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json_fwd.hpp>

#include "support/helpers.hpp"
#include "support/process.hpp"

namespace noughts::test {

using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Runs the real `noughts` on a data folder of its own.
class WithProgram : public testing::Test {
 protected:
  /// `words` are separated by single spaces.
  Launch launch(std::string_view words) const;
  Finished noughts(std::string_view words, std::string_view input = {}) const;
  /// `answers` are separated by spaces, and `_` stands for Enter alone.
  Finished type(std::string_view words, std::string_view answers) const;
  /// One value for each line of output.
  std::vector<Json> json(std::string_view words, std::string_view input = {}) const;

  TempFolder home;
};

/// The lines such as "X wins. O: 0 X: 3", in either language.
std::vector<std::string> score_lines(std::string_view output);

/// With this seed and these answers, Ann beats `easy` for 10 points.
inline constexpr std::string_view ann_against_easy = "play --x human:Ann --o easy --seed 1";
inline constexpr std::string_view anns_win = "1 2 3";

}  // namespace noughts::test
