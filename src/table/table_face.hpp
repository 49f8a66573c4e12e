#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "store/saved_game.hpp"
#include "table/narration.hpp"

namespace noughts {

/// What a front end needs to show a game and take its moves, whether this machine hosts it or a
/// server does.
class TableFace {
 public:
  virtual ~TableFace() = default;

  virtual const SavedGame& current() const = 0;
  const Game& game() const { return current().game; }

  /// Whose turn it is, what is awaited, or how the game ended.
  virtual Message status() const = 0;
  /// What has happened since the last call.
  virtual std::vector<Notice> take_notices() = 0;

  /// Whether the person at the keyboard may move now.
  virtual bool takes_moves() const = 0;
  /// What that person does. A refusal changes nothing.
  virtual Result<> place(Cell cell) = 0;
  virtual Result<> resign() = 0;

  /// The cell of a hint, until the game changes.
  virtual std::optional<Cell> hinted() const { return std::nullopt; }

  /// Whether this game is over and its series is not.
  virtual bool has_next_game() const = 0;
  /// Whether leaving now would leave something to continue.
  virtual bool is_under_way() const = 0;

 protected:
  TableFace() = default;
  TableFace(const TableFace&) = default;
  TableFace& operator=(const TableFace&) = default;
};

}  // namespace noughts
