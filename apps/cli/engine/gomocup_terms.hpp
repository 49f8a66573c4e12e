#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/analysis.hpp"

namespace noughts::cli {

/// What a Gomocup manager has allowed, with `INFO`.
class GomocupTerms {
 public:
  static constexpr std::size_t largest_table = std::size_t{1} << 30U;

  explicit GomocupTerms(engine::Limits own) : own_(std::move(own)) {}

  /// False if the key is known, and the value does not suit it. Both are in lower case.
  bool set(std::string_view key, std::string_view value);

  bool is_exact() const { return rule_ == 1; }
  /// To Gomocup, 2 is a game that goes on after a five.
  bool is_renju() const { return rule_ == 4 || (rule_ == 2 && is_yixin_); }
  bool has_known_rule() const { return rule_ <= 1 || is_renju(); }

  /// The manager has shown that it is Yixin-Board, or speaks as that does.
  void note_yixin() { is_yixin_ = true; }
  bool is_yixin() const { return is_yixin_; }
  bool wants_progress() const { return shows_detail_.value_or(is_yixin_ ? 1 : 0) != 0; }

  void start_game() { time_left_.reset(); }
  /// Keeps the game's clock, for a manager that does not tell the time.
  void spend(std::chrono::milliseconds time);

  /// For the next move, with room to answer in time.
  engine::Limits limits() const;
  /// The size of the hash table.
  std::size_t table_bytes() const;

 private:
  std::optional<std::chrono::milliseconds> time_left() const;

  engine::Limits own_;
  std::optional<std::chrono::milliseconds> turn_time_;
  std::optional<std::chrono::milliseconds> match_time_;  ///< 0 for no limit.
  std::optional<std::chrono::milliseconds> time_left_;
  std::optional<std::int64_t> threads_;
  std::optional<std::int64_t> shows_detail_;
  // For these, 0 is no limit.
  std::int64_t most_bytes_ = 0;
  std::int64_t most_depth_ = 0;
  std::int64_t most_nodes_ = 0;
  std::int64_t table_kilobytes_ = 0;
  std::int64_t rule_ = 0;
  bool is_yixin_ = false;
};

}  // namespace noughts::cli
