#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "session/storage.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Database;
}

namespace noughts {

/// The database of one data folder. profiles.hpp and saved_games.hpp say what else can be asked of
/// it.
///
/// It opens on first use and tries again after a failure, since a full disk may not stay full. Only
/// a damaged database, or one from a newer release, is given up for good.
class Store final : public Storage {
 public:
  explicit Store(std::filesystem::path folder);
  ~Store() override;

  std::filesystem::path database_path() const { return folder_ / "noughts.db"; }

  /// Each runs `work(database)`, which returns a `Result`, in one transaction. A failure undoes it.
  auto read(const auto& work) { return transact_for_result(Access::read, work); }
  auto write(const auto& work) { return transact_for_result(Access::write, work); }

  Result<> prepare(const PerSeat<std::string>& names) override;
  Result<> save_game(SavedGame& saved, std::size_t stored_moves, SavedGame* sequel) override;
  Result<std::vector<PastResult>> latest_results(const std::string& name, const Ruleset& rules,
                                                 std::size_t limit) override;
  Result<std::set<std::string>> solved_exercises(const std::string& name) override;
  Result<> note_solved(const std::string& name, const std::string& exercise) override;
  std::vector<Message> take_notices() override { return std::exchange(notices_, {}); }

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
