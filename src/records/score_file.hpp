#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

/// dat.txt: one "nickname:points" a line.
namespace noughts {

inline constexpr int most_points = 999'999'999;

struct Score {
  std::string name;
  int points = 0;

  bool operator==(const Score&) const = default;
};

struct ScoreFile {
  std::vector<Score> scores;
  std::vector<Message> notices;  ///< What was guessed or passed over, which the user should hear.
};

/// One bad line refuses the whole file.
Result<ScoreFile> read_scores(std::string_view bytes,
                              const std::optional<std::string>& encoding = std::nullopt);
Result<ScoreFile> read_score_file(const std::filesystem::path& path,
                                  const std::optional<std::string>& encoding = std::nullopt);

std::string write_scores(std::span<const Score> scores);

}  // namespace noughts
