#pragma once

#include <optional>

#include "chip/timer.hpp"
#include "parts/key.hpp"
#include "play/game.hpp"
#include "play/series.hpp"
#include "screens/byte_moves.hpp"

namespace noughts::firmware {

using KitGame = BasicGame<ClassicCells, ByteMoves>;

/// Hosts one game after another between the same two players: keys and time go in, commands go to
/// the game. It touches no hardware.
class Session {
 public:
  explicit Session(const GameSetup& setup) : game_(setup) {}

  const KitGame& game() const { return game_; }
  const Series& series() const { return series_; }

  /// In Ultimate, the board whose cells the keys name. None while they name a board.
  std::optional<Square> target_board() const;

  /// The cell or board that was just asked for in vain.
  std::optional<Square> refused() const { return refused_; }

  void press(Key key, Instant now);

  /// When `wake` must be called, unless a key comes first.
  std::optional<Instant> alarm() const;
  void wake();

 private:
  bool choose(Square square);
  bool place(Cell cell);
  void go_back();
  void start_next_game();

  KitGame game_;
  Series series_{.games = Series::longest};
  std::optional<Square> picked_board_;
  std::optional<Square> refused_;
  Instant asked_at_;  ///< When a cell or board was last asked for.
};

}  // namespace noughts::firmware
