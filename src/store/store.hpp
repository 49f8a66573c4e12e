#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Database;
}

namespace noughts {

/// The database of one data folder. profiles.hpp and saved_games.hpp say what can be asked of it.
///
/// It opens on first use and tries again after a failure, since a full disk may not stay full. Only
/// a damaged database, or one from a newer release, is given up for good.
class Store {
 public:
  explicit Store(std::filesystem::path folder);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  std::filesystem::path database_path() const { return folder_ / "noughts.db"; }

  /// Each runs `work(database)`, which returns a `Result`, in one transaction. A failure undoes it.
  auto read(const auto& work) { return transact_for_result(Access::read, work); }
  auto write(const auto& work) { return transact_for_result(Access::write, work); }

  /// What the user should hear although nothing that they asked for failed.
  std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

 private:
  enum class Access : std::uint8_t { read, write };
  /// Returns whether to commit.
  using Work = std::function<bool(SQLite::Database&)>;

  auto transact_for_result(Access access, const auto& work) {
    std::invoke_result_t<decltype(work), SQLite::Database&> result = failure(Message{});
    const Result<> done = transact(access, [&](SQLite::Database& database) {
      result = work(database);
      return result.has_value();
    });
    if (!done) result = failure(done.error());
    return result;
  }

  Result<> transact(Access access, const Work& work);
  Result<> open();
  /// Runs `work` on a copy in memory, for an older database that cannot be upgraded where it is.
  Result<> read_upgraded_copy(const Work& work);
  void check_once(SQLite::Database& database);
  void keep_score_copy();
  /// Turns what `step` throws into a message.
  Result<> guarded(const std::function<void()>& step);

  std::filesystem::path folder_;
  std::unique_ptr<SQLite::Database> database_;
  bool is_checked_ = false;
  std::optional<Message> given_up_;
  std::optional<Message> copy_trouble_;
  std::vector<Message> notices_;
};

}  // namespace noughts
