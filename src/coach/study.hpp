#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "records/record.hpp"

namespace noughts::coach {

/// The analysis board: a line of moves for both sides, and a place in it. Nothing is stored.
class Study {
 public:
  explicit Study(Record record = {}) : record_(std::move(record)) { show(moves()); }

  const Ruleset& rules() const { return record_.rules; }
  const Record& record() const { return record_; }
  const Position& position() const { return position_; }
  std::optional<Move> last_move() const;
  std::size_t moves() const { return record_.moves.size(); }
  /// How many of them are on the board.
  std::size_t shown() const { return shown_; }
  /// Of those, as `read` takes it.
  std::string notation() const;

  void show(std::size_t count);
  /// Any other move than the line's next replaces the rest of it. Where a board is to be drawn,
  /// the cell only picks that board.
  Result<> play(Cell cell);
  /// A position of this game, or a whole record of any. A failure changes nothing.
  Result<> read(std::string_view text);

 private:
  Record record_;
  Position position_{classic};
  std::size_t shown_ = 0;
};

}  // namespace noughts::coach
