#pragma once

#include <cstddef>

#include "store/saved_games.hpp"
#include "store/sql.hpp"

/// Games to rows and back. For this folder only; all of it runs inside the caller's transaction.
namespace noughts {

/// Keeps its statements, so that an import of many games prepares each once.
class GameWriter {
 public:
  explicit GameWriter(sql::Database& database);

  /// Adds a row with no moves.
  Slot insert(const SavedGame& saved, Origin origin);
  /// The same, with the players that the game before it has now, who may have been renamed.
  Slot insert_sequel(const SavedGame& saved, Origin origin, Slot before);

  /// Writes the progress, of which the first `stored_moves` are there already. Returns the new
  /// slot.
  Slot update(Slot slot, const SavedGame& saved, std::size_t stored_moves, int points);

 private:
  Slot insert_row(const SavedGame& saved, Origin origin,
                  PerMark<std::optional<std::int64_t>> profiles, Seating seating);

  sql::Database* database_;
  sql::Query insert_game_;
  sql::Query update_game_;
  sql::Query drop_moves_;
  sql::Query insert_move_;
};

class GameReader {
 public:
  explicit GameReader(const sql::Database& database);

  /// `row` stands on a row of `SELECT * FROM games`.
  ListedGame listed(const sql::Query& row);
  SavedGame restored(const sql::Query& row);

 private:
  std::vector<Move> read_moves(GameId id);

  sql::Query moves_;
};

}  // namespace noughts
