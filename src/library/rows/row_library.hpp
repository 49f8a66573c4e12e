#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "library/library.hpp"

namespace noughts {

/// JSON texts by their keys. None stands for a row that was deleted.
using Rows = std::map<std::string, std::optional<std::string>>;

/// A library in memory, as rows that its host keeps wherever it can.
///
/// A row is parsed only when it is needed. One that proves damaged is told of once, passed over,
/// and never written to.
class RowLibrary final : public Library {
 public:
  explicit RowLibrary(UnixClock clock) : Library(clock) {}
  RowLibrary() : RowLibrary(system_unix_time) {}

  /// Takes in rows from storage: all of them at first, and later those that someone else changed,
  /// which replace any unsaved ones, with a notice. After rows in a newer format, this and every
  /// other call fails.
  Result<> load(const Rows& rows);

  /// Those that have changed since `note_saved`.
  Rows unsaved_rows() const;
  void note_saved() { unsaved_.clear(); }

  std::vector<Message> take_notices() override { return std::exchange(notices_, {}); }

 private:
  Result<> with_tables(Access access, TableWork work) override;

  Rows rows_;  ///< With no deleted ones.
  std::set<std::string> unsaved_;
  std::set<std::string> told_damaged_;
  std::vector<Message> notices_;
  bool is_too_new_ = false;
};

}  // namespace noughts
